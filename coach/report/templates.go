package report

import (
	"embed"
	"html/template"
	"strings"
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
	functions := template.FuncMap{
		"style":      Style,
		"words":      strings.Fields,
		"hyphenated": func(word string) bool { return strings.Contains(word, "-") },
	}
	return template.Must(template.New("").Funcs(functions).ParseFS(templateFiles, "page/*.html"))
})
