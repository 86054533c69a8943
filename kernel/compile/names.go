package compile

import (
	"errors"
	"reflect"
	"strconv"
	"unsafe"

	"searchlab/kernel/compile/child"
	"searchlab/kernel/rt"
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

func (n *names) FuncName(f mirror.Value) (string, []mirror.Value, error) {
	if known := n.cell.functions.byID[mirror.FuncID(f.Data)]; known != nil {
		return strconv.Itoa(known.index), nil, nil
	}
	return "", nil, errClosure
}

func (n *names) Func(name string, captured []unsafe.Pointer) (reflect.Value, error) {
	index, typeArguments, isClosure := child.ReadOrigin(name)
	if !isClosure {
		return n.cell.functions.list[index].value, nil
	}
	var args []*rt.Type
	for _, name := range typeArguments {
		t, err := n.Type(name)
		if err != nil {
			return reflect.Value{}, err
		}
		args = append(args, n.cell.machine.Types.TypeOf(t))
	}
	return n.cell.remake(n.origins[index], args, captured)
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
