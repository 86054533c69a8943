package gametree

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"searchlab/search/core"
	"searchlab/search/show"
)

// A MatchReport tells how the first of two engines fared against the second.
type MatchReport struct {
	Names               [2]string
	Wins, Draws, Losses int
	Unfinished          int     // games given up as endless, which count as draws
	Score               float64 // the share of the points: a win is 1, a draw ½
	Low, High           float64 // a 95% confidence interval for Score
	OpeningPlies        int
	Note                string
	// Games holds two games for each opening. The first engine is Max in the
	// even ones, and Min in the odd ones.
	Games []Record
}

// tally counts the games. The two of an opening are not independent, so the
// interval takes each pair as one trial. As Agresti and Coull's does, it adds
// two wins and two losses, which keeps it honest when all pairs end alike.
func (r *MatchReport) tally() {
	pairs := make([]float64, len(r.Games)/2)
	for i, game := range r.Games {
		outcome := game.Winner * sideOfFirst(i)
		switch outcome {
		case Max:
			r.Wins++
		case Min:
			r.Losses++
		default:
			r.Draws++
		}
		pairs[i/2] += float64(outcome+1) / 4
		if !game.Finished {
			r.Unfinished++
		}
	}
	r.Score = (float64(r.Wins) + float64(r.Draws)/2) / float64(len(r.Games))
	pairs = append(pairs, 0, 0, 1, 1)
	var sum, squares float64
	for _, points := range pairs {
		sum, squares = sum+points, squares+points*points
	}
	n := float64(len(pairs))
	margin := 1.96 * math.Sqrt((squares-sum*sum/n)/n/n)
	r.Low, r.High = max(0, min(r.Score, sum/n-margin)), min(1, max(r.Score, sum/n+margin))
}

// Verdict says which engine is stronger, if the match can tell.
func (r MatchReport) Verdict() string {
	switch {
	case r.Low > 0.5:
		return r.Names[0] + " is stronger"
	case r.High < 0.5:
		return r.Names[1] + " is stronger"
	}
	return "too close to call"
}

// highlight returns the index of a game worth seeing: the leader's first win.
func (r MatchReport) highlight() int {
	leader := Max
	if r.Losses > r.Wins {
		leader = Min
	}
	for i, game := range r.Games {
		if game.Winner == leader*sideOfFirst(i) {
			return i
		}
	}
	return 0
}

// Game returns the i'th game.
func (r MatchReport) Game(i int) Record {
	if i < 0 || i >= len(r.Games) {
		panic(core.Misuse("there is no game %d: the match has %s, counted from 0", i, core.Plural(len(r.Games), "game")))
	}
	return r.Games[i]
}

func (r MatchReport) interval() string {
	return fmt.Sprintf("%.0f%% to %.0f%%", 100*r.Low, 100*r.High)
}

func (r MatchReport) notes() string {
	notes := []string{r.Note}
	if r.Unfinished > 0 {
		notes = slices.Insert(notes, 0, fmt.Sprintf("%s did not end in %s, and count as draws.", core.Plural(r.Unfinished, "game"), plies(longestGame)))
	}
	return strings.Join(notes, " ")
}

// String gives the result in one line, and any notes in another.
func (r MatchReport) String() string {
	return strings.TrimSpace(fmt.Sprintf("%s against %s: %d won, %d drawn, %d lost; score %.1f%% (95%% confidence: %s); %s\n%s",
		r.Names[0], r.Names[1], r.Wins, r.Draws, r.Losses, 100*r.Score, r.interval(), r.Verdict(), r.notes()))
}

// DrawMatch shows the result of a match, with the replay of one game.
func DrawMatch(r MatchReport, replay func(game int) show.Film) show.Picture {
	table := show.NewTable("engine", "wins", "draws", "losses", "score", "95% confidence")
	table.Add(r.Names[0], r.Wins, r.Draws, r.Losses, fmt.Sprintf("%.1f%%", 100*r.Score), r.interval())
	other := MatchReport{Low: 1 - r.High, High: 1 - r.Low}
	table.Add(r.Names[1], r.Losses, r.Draws, r.Wins, fmt.Sprintf("%.1f%%", 100-100*r.Score), other.interval())
	result := table.Draw().Title("%s against %s: %s", r.Names[0], r.Names[1], r.Verdict()).
		Caption("%s from %s of %s, with the sides swapped. %s",
			core.Plural(len(r.Games), "game"), core.Plural(len(r.Games)/2, "random opening"), plies(r.OpeningPlies), r.notes())
	game := r.highlight()
	return show.Column(result, replay(game).Draw().Title("Game %d: %s", game, r.Games[game].Result)).WithText(r.String())
}
