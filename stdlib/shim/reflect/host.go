package reflect

import "reflect"

type Type = reflect.Type

var TypeOf = reflect.TypeOf
