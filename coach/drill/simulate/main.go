// Command simulate prints how simulated players of different look-ahead fare at
// drills: the table in docs/drills.md. The app does not use it.
package main

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"time"

	"github.com/pegcoach/pegcoach/coach"
	"github.com/pegcoach/pegcoach/coach/drill"
	"github.com/pegcoach/pegcoach/engine/notation"
)

const bands = 5 // of two grades of difficulty each

// A career is how one simulated player fared.
type career struct {
	solved     [bands]float64 // the share of a fixed set of drills
	rating     int            // the mean over the second half of the training
	inTraining float64        // the share solved in that half
}

func main() {
	lookAheads := []int{1, 2, 3, 4, 5}
	careers, sizes, err := simulate(context.Background(), lookAheads, 100, 300)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("| Look-ahead | Difficulty 1-2 | 3-4 | 5-6 | 7-8 | 9-10 | Settled rating | Solved in training |")
	fmt.Println("|---|---|---|---|---|---|---|---|")
	for i, c := range careers {
		fmt.Printf("| %d |", lookAheads[i])
		for _, share := range c.solved {
			fmt.Printf(" %.0f%% |", 100*share)
		}
		fmt.Printf(" %d | %.0f%% |\n", c.rating, 100*c.inTraining)
	}
	fmt.Print("| Drills |")
	for _, size := range sizes {
		fmt.Printf(" %d |", size)
	}
	fmt.Println(" | |")
}

// simulate has each player try the same finish drills, up to so many of each
// size, and then train for so many drills from a new player's rating.
func simulate(ctx context.Context, lookAheads []int, ofEachSize, trained int) (careers []career, sizes [bands]int, err error) {
	b, err := notation.Board(notation.DefaultBoard)
	if err != nil {
		return nil, sizes, err
	}
	c := coach.New(b)
	var set [bands][]drill.Drill
	for pegs := 4; pegs <= 15; pegs++ {
		// The smallest sizes run short, and all that they have will do.
		drills, _ := drill.NewGenerator(c, 1).Series(ctx, drill.Request{Kind: drill.Finish, Pegs: pegs}, ofEachSize)
		for _, d := range drills {
			band := (d.Difficulty() - 1) / 2
			set[band] = append(set[band], d)
			sizes[band]++
		}
	}
	for _, lookAhead := range lookAheads {
		s := player{lookAhead, rand.New(rand.NewPCG(1, uint64(lookAhead)))}
		result, err := train(ctx, c, s, trained)
		if err != nil {
			return nil, sizes, err
		}
		for band, drills := range set {
			for _, d := range drills {
				if s.solves(d) {
					result.solved[band] += 1 / float64(len(drills))
				}
			}
		}
		careers = append(careers, result)
	}
	return careers, sizes, nil
}

func train(ctx context.Context, c *coach.Coach, s player, drills int) (career, error) {
	var progress drill.Progress
	var result career
	trainer, half := drill.NewTrainer(c, drill.Request{Kind: drill.Finish}, 1, progress), drills/2
	for n := range 2 * half {
		turn, err := trainer.Next(ctx, progress.Rating())
		if err != nil {
			return result, err
		}
		solved := s.solves(turn.Drill)
		if progress.Record(turn, drill.Outcome{Solved: solved}, time.Time{}); n >= half {
			if result.rating += progress.Rating(); solved {
				result.inTraining += 1 / float64(half)
			}
		}
	}
	result.rating /= half
	return result, nil
}
