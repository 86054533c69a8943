package shim

import (
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	ours "searchlab/stdlib/shim/slices"
)

type (
	weight  float64
	weights = []weight
)

// Each shim is called beside its original on equal random arguments. They must
// agree in results, capacities, panics and what they leave in their arguments.
func TestSlices(t *testing.T) {
	for name, pair := range map[string][2]any{
		"All":              {ours.All[weights], slices.All[weights]},
		"AppendSeq":        {ours.AppendSeq[weights], slices.AppendSeq[weights]},
		"Backward":         {ours.Backward[weights], slices.Backward[weights]},
		"BinarySearch":     {ours.BinarySearch[weights], slices.BinarySearch[weights]},
		"BinarySearchFunc": {ours.BinarySearchFunc[weights, weight, weight], slices.BinarySearchFunc[weights, weight, weight]},
		"Chunk":            {ours.Chunk[weights], slices.Chunk[weights]},
		"Clip":             {ours.Clip[weights], slices.Clip[weights]},
		"Clone":            {ours.Clone[weights], slices.Clone[weights]},
		"Collect":          {ours.Collect[weight], slices.Collect[weight]},
		"Compact":          {ours.Compact[weights], slices.Compact[weights]},
		"CompactFunc":      {ours.CompactFunc[weights], slices.CompactFunc[weights]},
		"Compare":          {ours.Compare[weights], slices.Compare[weights]},
		"CompareFunc":      {ours.CompareFunc[weights, weights], slices.CompareFunc[weights, weights]},
		"Concat":           {ours.Concat[weights], slices.Concat[weights]},
		"Contains":         {ours.Contains[weights], slices.Contains[weights]},
		"ContainsFunc":     {ours.ContainsFunc[weights], slices.ContainsFunc[weights]},
		"Delete":           {ours.Delete[weights], slices.Delete[weights]},
		"DeleteFunc":       {ours.DeleteFunc[weights], slices.DeleteFunc[weights]},
		"Equal":            {ours.Equal[weights], slices.Equal[weights]},
		"EqualFunc":        {ours.EqualFunc[weights, weights], slices.EqualFunc[weights, weights]},
		"Grow":             {ours.Grow[weights], slices.Grow[weights]},
		"Index":            {ours.Index[weights], slices.Index[weights]},
		"IndexFunc":        {ours.IndexFunc[weights], slices.IndexFunc[weights]},
		"Insert":           {ours.Insert[weights], slices.Insert[weights]},
		"IsSorted":         {ours.IsSorted[weights], slices.IsSorted[weights]},
		"IsSortedFunc":     {ours.IsSortedFunc[weights], slices.IsSortedFunc[weights]},
		"Max":              {ours.Max[weights], slices.Max[weights]},
		"MaxFunc":          {ours.MaxFunc[weights], slices.MaxFunc[weights]},
		"Min":              {ours.Min[weights], slices.Min[weights]},
		"MinFunc":          {ours.MinFunc[weights], slices.MinFunc[weights]},
		"Repeat":           {ours.Repeat[weights], slices.Repeat[weights]},
		"Replace":          {ours.Replace[weights], slices.Replace[weights]},
		"Reverse":          {ours.Reverse[weights], slices.Reverse[weights]},
		"Sort":             {ours.Sort[weights], slices.Sort[weights]},
		"SortFunc":         {ours.SortFunc[weights], slices.SortFunc[weights]},
		"SortStableFunc":   {ours.SortStableFunc[weights], slices.SortStableFunc[weights]},
		"Sorted":           {ours.Sorted[weight], slices.Sorted[weight]},
		"SortedFunc":       {ours.SortedFunc[weight], slices.SortedFunc[weight]},
		"SortedStableFunc": {ours.SortedStableFunc[weight], slices.SortedStableFunc[weight]},
		"Values":           {ours.Values[weights], slices.Values[weights]},
	} {
		for seed := range uint64(300) {
			if got, want := outcome(pair[0], seed), outcome(pair[1], seed); got != want {
				t.Errorf("%s, seed %d:\n got %s\nwant %s", name, seed, got, want)
				break
			}
		}
	}
}

// outcome calls f on arguments drawn from the seed, and describes all that it did.
func outcome(f any, seed uint64) (text string) {
	defer func() {
		if failure := recover(); failure != nil {
			text = fmt.Sprint("panic: ", failure)
		}
	}()
	fn, draw := reflect.ValueOf(f), drawer{Rand: rand.New(rand.NewPCG(seed, 0))}
	var args []reflect.Value
	for t := range fn.Type().Ins() {
		args = append(args, reflect.ValueOf(draw.argument(t)))
	}
	call := fn.Call
	if fn.Type().IsVariadic() {
		call = fn.CallSlice
	}
	for _, result := range call(args) {
		text += describe(result.Interface()) + " "
	}
	return text + fmt.Sprint(draw.arrays)
}

func describe(x any) string {
	switch x := x.(type) {
	case weights:
		return fmt.Sprint(x, x == nil, cap(x))
	case iter.Seq[weight]:
		return fmt.Sprint(slices.Collect(x))
	case iter.Seq2[int, weight]:
		text := ""
		for i, w := range x {
			if text += fmt.Sprint(i, ":", w, " "); len(text) > 30 {
				break
			}
		}
		return text
	case iter.Seq[weights]:
		text := ""
		for chunk := range x {
			text += describe(chunk)
		}
		return text
	}
	return fmt.Sprint(x)
}

type drawer struct {
	*rand.Rand
	arrays []weights
}

func (d *drawer) weight() weight {
	if d.IntN(30) == 0 {
		return weight(math.NaN())
	}
	return weight(d.IntN(12)) / 2
}

// slice returns nil, a new slice with spare capacity, or part of an earlier one.
func (d *drawer) slice() weights {
	if d.IntN(10) == 0 {
		return nil
	}
	if len(d.arrays) == 0 || d.IntN(2) == 0 {
		array := make(weights, []int{2, 8, 8, 200}[d.IntN(4)])
		for i := range array {
			array[i] = d.weight()
		}
		d.arrays = append(d.arrays, array)
	}
	array := d.arrays[len(d.arrays)-1]
	return array[d.IntN(2) : 1+d.IntN(len(array))]
}

func (d *drawer) argument(t reflect.Type) any {
	whole := func(w weight) int { // so that different weights tie
		if math.IsNaN(float64(w)) {
			return -1
		}
		return int(w)
	}
	switch reflect.Zero(t).Interface().(type) {
	case int:
		return d.IntN(7) - 1
	case weight:
		return d.weight()
	case weights:
		return d.slice()
	case []weights:
		return []weights{d.slice(), d.slice()}
	case iter.Seq[weight]:
		return slices.Values(d.slice())
	case func(weight) bool:
		return func(w weight) bool { return w > 3 }
	case func(a, b weight) bool:
		return func(a, b weight) bool { return whole(a) <= whole(b) }
	}
	return func(a, b weight) int { return whole(a) - whole(b) }
}
