package main

import "testing"

func TestSimulatedPlayersFailMoreAtHarderDrillsAndAreRatedInOrder(t *testing.T) {
	careers, sizes, err := simulate(t.Context(), []int{1, 2, 4}, 15, 80)
	if err != nil {
		t.Fatal(err)
	}
	for i, c := range careers {
		if easy, middling, hard := c.solved[0], c.solved[1], c.solved[3]; easy < middling || middling <= hard {
			t.Errorf("player %d solves %.2f of %v drills, which should fall", i, c.solved, sizes)
		}
		if i > 0 && c.rating <= careers[i-1].rating {
			t.Errorf("player %d looks further ahead, but is rated %d against %d", i, c.rating, careers[i-1].rating)
		}
		if c.inTraining < 0.55 || c.inTraining > 0.92 {
			t.Errorf("player %d solves %.2f in training, which is far from three in four", i, c.inTraining)
		}
	}
}
