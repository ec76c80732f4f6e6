package report

import (
	"strconv"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/engine"
)

// A scene is a diagram and the words that go with it.
type scene struct {
	Caption    string
	Diagram    Diagram
	Paragraphs []string
}

func (sc *scene) add(paragraphs ...string) { sc.Paragraphs = append(sc.Paragraphs, paragraphs...) }

func (s *sheet) scene(sc scene) {
	s.block(sc.Caption + ":\n" + sc.Diagram.Text())
	for _, paragraph := range sc.Paragraphs {
		s.paragraph(paragraph)
	}
}

// reasonScenes draws why p is lost: the position, the proof, and where the best line ends.
func reasonScenes(caption string, p engine.Puzzle, why coach.Reason) []scene {
	if why.Kind == coach.NoReason {
		return nil
	}
	position := scene{caption, Diagram{Puzzle: p, Marked: why.Holes}, []string{why.Headline}}
	scenes := append([]scene{position}, proofScenes(p, why)...)
	scenes[len(scenes)-1].add(why.Proof)
	if len(why.Line) > 0 {
		scenes = append(scenes, scene{Caption: "Where the coach's line ends", Diagram: Diagram{Puzzle: p.After(why.Line...)}})
	}
	scenes[len(scenes)-1].add(why.Teaching...)
	return scenes
}

// proofScenes draws the weights, colours or marked holes that a reason speaks of.
func proofScenes(p engine.Puzzle, why coach.Reason) []scene {
	var scenes []scene
	add := func(caption string, label func(engine.Hole) string) {
		d := Diagram{Puzzle: p}
		for h := range p.Board.All().Holes() {
			d.Labels = append(d.Labels, label(h))
		}
		scenes = append(scenes, scene{Caption: caption, Diagram: d})
	}
	if why.Weights != nil {
		add("The weight of each hole", func(h engine.Hole) string { return strconv.Itoa(why.Weights[h]) })
	}
	for _, c := range why.Colourings {
		caption := "The colour of each hole"
		if p.Board.Grid != engine.Triangular { // which has only the one colouring
			caption += " (" + c.Name + ")"
		}
		add(caption, func(h engine.Hole) string { return c.Of(h).String() })
	}
	if why.Marked != 0 {
		caption := "The marked holes (M)"
		if why.Kind == coach.ReasonSurvivor {
			caption = "Where the survivor can stand (M)"
		}
		add(caption, func(h engine.Hole) string {
			if why.Marked.Has(h) {
				return "M"
			}
			return "-"
		})
	}
	return scenes
}
