package carry

// A Buffer is a message being written at its end or read from its start. It
// stands in for encoding/binary, which would add to a heavy cell's link time.
type Buffer []byte

func (b *Buffer) uint(n uint64) {
	for ; n >= 0x80; n >>= 7 {
		*b = append(*b, byte(n)|0x80)
	}
	*b = append(*b, byte(n))
}

func (b *Buffer) readUint() (n uint64) {
	for shift := 0; ; shift += 7 {
		c := b.take(1)[0]
		if n |= uint64(c&0x7f) << shift; c < 0x80 {
			return n
		}
	}
}

func (b *Buffer) take(n int) []byte {
	head := (*b)[:n]
	*b = (*b)[n:]
	return head
}

// Int appends a number.
func (b *Buffer) Int(n int) { b.uint(uint64(n)) }

// ReadInt removes and returns a number.
func (b *Buffer) ReadInt() int { return int(b.readUint()) }

// Text appends a string.
func (b *Buffer) Text(s string) {
	b.Int(len(s))
	*b = append(*b, s...)
}

// ReadText removes and returns a string.
func (b *Buffer) ReadText() string { return string(b.take(b.ReadInt())) }

// Ints appends a list of numbers.
func (b *Buffer) Ints(list []int) {
	b.Int(len(list))
	for _, n := range list {
		b.Int(n)
	}
}

// ReadInts removes and returns a list of numbers.
func (b *Buffer) ReadInts() []int {
	list := make([]int, b.ReadInt())
	for i := range list {
		list[i] = b.ReadInt()
	}
	return list
}
