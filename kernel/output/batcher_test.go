package output

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"
	"unicode/utf8"

	"searchlab/search/frontend"
)

// collect runs a cell on a fake clock, and returns what is sent.
func collect(t *testing.T, cell func(*Batcher)) (pieces []Piece) {
	synctest.Test(t, func(*testing.T) {
		b := NewBatcher(func(p Piece) { pieces = append(pieces, p) })
		cell(b)
		b.Flush()
	})
	return pieces
}

func describe(pieces []Piece) (lines []string) {
	for _, p := range pieces {
		lines = append(lines, fmt.Sprintf("%s %s %s%s", p.Kind, p.Name, p.Text, p.Bundle["text/plain"]))
	}
	return lines
}

func plain(v any) frontend.Bundle { return frontend.Bundle{"text/plain": fmt.Sprint(v)} }

func write(w io.Writer, text string) { _, _ = io.WriteString(w, text) }

func TestOrderIsKeptAndTextJoined(t *testing.T) {
	got := describe(collect(t, func(b *Batcher) {
		write(b.Stdout(), "a")
		write(b.Stdout(), "b")
		b.Display(plain(1), "x")
		write(b.Stderr(), "c")
		write(b.Stdout(), "d")
		b.Update(plain(2), "x")
		time.Sleep(time.Second)
		write(b.Stdout(), "erased before it is sent")
		b.Display(frontend.Bundle{ClearType: ""}, "")
	}))
	want := []string{"stream stdout ab", "display_data x 1", "stream stderr c", "stream stdout d", "update_display_data x 2", "clear_output  "}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNoCharacterIsSplit(t *testing.T) {
	const text = "Příliš žluťoučký kůň ♞ 🐎\n"
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		var got strings.Builder
		for _, p := range collect(t, func(b *Batcher) {
			for rest := text; rest != ""; time.Sleep(time.Second) {
				n := min(len(rest), 1+random.IntN(4))
				write(b.Stdout(), rest[:n])
				rest = rest[n:]
			}
		}) {
			if got.Write(p.Text); !utf8.Valid(p.Text) {
				t.Fatalf("sent %q", p.Text)
			}
		}
		if got.String() != text {
			t.Fatalf("got %q", &got)
		}
	}
}

func TestCutOffKeepsTheStartAndTheEnd(t *testing.T) {
	pieces := collect(t, func(b *Batcher) {
		for i := range 500_000 {
			write(b.Stdout(), fmt.Sprintln(i))
		}
	})
	if len(pieces) != 3 {
		t.Fatalf("%d pieces", len(pieces))
	}
	start, notice, end := string(pieces[0].Text), string(pieces[1].Text), string(pieces[2].Text)
	leftOut := 3_388_890 - len(start) - len(end)
	if !strings.HasPrefix(start, "0\n1\n") || !strings.HasSuffix(end, "\n499999\n") || !strings.HasPrefix(end, "499") ||
		!strings.Contains(notice, "cut off") || !strings.Contains(notice, fmt.Sprintf("[%d bytes left out", leftOut)) {
		t.Errorf("got %.20q … %q … %q", start, notice, end)
	}
}

func TestLoopsStayUnderTheServersLimits(t *testing.T) {
	for name, step := range map[string]func(*Batcher, int){
		"print":     func(b *Batcher, _ int) { write(b.Stdout(), strings.Repeat("\x00\n\xff", 30)) },
		"alternate": func(b *Batcher, _ int) { write(b.Stdout(), "a"); write(b.Stderr(), "b") },
		"display":   func(b *Batcher, i int) { b.Display(plain(i), "") },
		"update":    func(b *Batcher, i int) { b.Update(plain(i), fmt.Sprint(i%100)); write(b.Stdout(), ".") },
		"clear": func(b *Batcher, i int) {
			if write(b.Stdout(), strings.Repeat("x", 200)); i%1000 == 0 {
				b.Display(frontend.Bundle{ClearType: ""}, "")
			}
		},
	} {
		pieces := collect(t, func(b *Batcher) {
			for i := range 30_000 { // the server's window of three seconds
				step(b, i)
				time.Sleep(100 * time.Microsecond)
			}
		})
		size := 0
		for _, p := range pieces {
			encoded, _ := json.Marshal(string(p.Text))
			size += len(encoded)
		}
		if len(pieces) == 0 || len(pieces) > 2000 || size > 2_000_000 {
			t.Errorf("%s: %d messages, %d bytes", name, len(pieces), size)
		}
	}
}

func TestTheLastUpdateArrives(t *testing.T) {
	got := describe(collect(t, func(b *Batcher) {
		for i := range 10_000 {
			b.Update(plain(i), "x")
		}
	}))
	if len(got) > smallBatch || got[len(got)-1] != "update_display_data x 9999" {
		t.Errorf("got %q", got)
	}
}

func TestJSONTypesBecomeValues(t *testing.T) {
	got, _ := json.Marshal(Data(frontend.Bundle{"text/plain": "{}", "application/x+json": `{"a": 1}`, "application/json": "{"}))
	if want := `{"application/json":"{","application/x+json":{"a":1},"text/plain":"{}"}`; string(got) != want {
		t.Errorf("got %s", got)
	}
}
