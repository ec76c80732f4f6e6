package report

import (
	"embed"
	"html/template"
	"sync"
)

var (
	//go:embed page/*.html
	templateFiles embed.FS
	//go:embed page/style.css
	styleSheet string
)

// Style returns the style sheet for a page with drawn boards. It serves a
// phone, a dark screen and paper.
func Style() template.CSS { return template.CSS(styleSheet) }

var templates = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{"style": Style}).ParseFS(templateFiles, "page/*.html"))
})
