package compile

import (
	"errors"
	"reflect"
	"unsafe"

	"searchlab/kernel/compile/child"
	"searchlab/search/mirror"
	"searchlab/stdlib"
)

// names is the kernel's side of [carry.Names].
type names Program

func (n *names) Type(name string) (mirror.Type, error) {
	if s := sampleOf(name); s != nil {
		return mirror.Of(s.value).Type, nil
	}
	if stream := mirror.Of(child.Stdout).Type; name == stream.String() {
		return streamType{stream}, nil
	}
	if t := n.cell.evaluate(name); t != nil {
		return n.cell.machine.Types.Of(t).Mirror(), nil
	}
	return nil, errors.New("a value of type " + name)
}

func (n *names) FuncNumber(f mirror.Value) (int, []mirror.Value, error) {
	if known := n.cell.functions.byID[mirror.FuncID(f.Data)]; known != nil {
		return known.index, nil, nil
	}
	return 0, nil, errClosure
}

func (n *names) Func(number int, captured []unsafe.Pointer) (reflect.Value, error) {
	known := n.cell.functions.list
	if number < len(known) {
		return known[number].value, nil
	}
	return n.cell.remake(n.origins[number-len(known)], captured)
}

// streamType turns the child's standard streams back into the notebook's.
type streamType struct{ mirror.Type }

func (streamType) Wrap(data reflect.Value) any {
	file := stderr
	if data.Interface() == child.Stdout {
		file = stdout
	}
	stream, _ := stdlib.Stream(file)
	return stream
}
