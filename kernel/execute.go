package kernel

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	"searchlab/kernel/cell"
	"searchlab/kernel/output"
	"searchlab/kernel/wire"
)

type executeRequest struct {
	Code            *string           `json:"code"`
	Silent          bool              `json:"silent"`
	StoreHistory    bool              `json:"store_history"`
	UserExpressions map[string]string `json:"user_expressions"`
	AllowStdin      bool              `json:"allow_stdin"`
	StopOnError     bool              `json:"stop_on_error"`
}

func (k *Kernel) execute(ctx context.Context, request *wire.Message) (object, error) {
	r := executeRequest{StoreHistory: true, AllowStdin: true, StopOnError: true}
	if err := json.Unmarshal(request.Content, &r); err != nil {
		return nil, err
	}
	if r.Code == nil {
		return nil, errors.New("the request has no code")
	}
	code, stored := *r.Code, r.StoreHistory && !r.Silent
	out := k.newFrontend(ctx, request, r)
	if stored {
		k.count++
		k.history.add(k.count, code)
	}
	out.publish("execute_input", object{"code": code, "execution_count": k.count})

	payload := []object{}
	if help := cell.Help(k.engine, code); help != nil {
		payload = append(payload, object{"source": "page", "data": output.Data(help), "start": 0})
	} else {
		result, err := k.engine.Execute(ctx, cell.Cell{Source: code, Number: k.count}, out)
		out.Flush()
		if failure := cell.AsError(err); failure != nil {
			out.publish("error", errorContent(failure))
			if r.StopOnError && !r.Silent {
				k.queue.abortBehind(request)
			}
			return errorReply(failure), nil
		}
		if result != nil {
			out.publish("execute_result", object{"execution_count": k.count, "data": output.Data(result), "metadata": object{}})
			if stored {
				k.history.setOutput(result["text/plain"])
			}
		}
	}
	return object{"payload": payload, "user_expressions": k.evaluate(ctx, request, r.UserExpressions)}, nil
}

func (k *Kernel) evaluate(ctx context.Context, request *wire.Message, expressions map[string]string) object {
	values := object{}
	for _, name := range slices.Sorted(maps.Keys(expressions)) {
		out := k.newFrontend(ctx, request, executeRequest{Silent: true})
		result, err := k.engine.Execute(ctx, cell.Cell{Source: expressions[name], Number: k.count}, out)
		if err != nil {
			values[name] = errorReply(cell.AsError(err))
		} else {
			values[name] = object{"status": "ok", "data": output.Data(result), "metadata": object{}}
		}
	}
	return values
}

func errorContent(e *cell.Error) object {
	return object{"ename": e.Name, "evalue": e.Message, "traceback": append([]string{}, e.Traceback...)}
}

func errorReply(e *cell.Error) object {
	reply := errorContent(e)
	reply["status"] = "error"
	return reply
}
