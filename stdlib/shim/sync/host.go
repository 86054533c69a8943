package sync

import "sync"

var OnceFunc = sync.OnceFunc
