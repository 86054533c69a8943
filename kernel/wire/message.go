package wire

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"hash"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"
)

// ProtocolVersion is the version of the Jupyter messaging protocol in use.
const ProtocolVersion = "5.4"

var (
	delimiter   = []byte("<IDS|MSG>")
	emptyObject = []byte("{}")
)

// A Message is a received message whose signature holds.
type Message struct {
	ID      string
	Type    string
	Session string          // of the client that sent it
	Date    time.Time       // by the client's clock, or zero
	Parent  string          // the ID of the message that it answers, if any
	Content json.RawMessage // an object
	// FromNotebook reports whether it names a notebook's cell, as editors do and scripts do not.
	FromNotebook bool

	header []byte   // as received, to be echoed as a parent header
	route  [][]byte // the frames before the delimiter
	from   *peer
}

// WithoutContent returns a copy that serves as a parent, and is small enough to keep.
func (m Message) WithoutContent() *Message {
	m.Content, m.route = nil, slices.Clone(m.route)
	return &m
}

type header struct {
	ID       string `json:"msg_id"`
	Type     string `json:"msg_type"`
	Session  string `json:"session"`
	Username string `json:"username"`
	Date     string `json:"date"`
	Version  string `json:"version"`
}

// A Codec turns messages into signed frames and back. It is safe for concurrent use.
type Codec struct {
	session string
	key     []byte // empty turns signing off, as the protocol says
	hash    func() hash.Hash

	mu   sync.Mutex
	seen map[[16]byte]struct{} // the start of each signature accepted so far
}

// NewCodec returns a codec for the connection's key, with a new session ID.
func NewCodec(c Connection) (*Codec, error) {
	schemes := map[string]func() hash.Hash{
		"hmac-sha224": sha256.New224, "hmac-sha256": sha256.New,
		"hmac-sha384": sha512.New384, "hmac-sha512": sha512.New,
	}
	if c.Key != "" && schemes[c.Scheme] == nil {
		return nil, fmt.Errorf("unknown signature scheme %q: want hmac-sha256 or another SHA-2 scheme", c.Scheme)
	}
	return &Codec{session: uuid.NewString(), key: []byte(c.Key), hash: schemes[c.Scheme], seen: map[[16]byte]struct{}{}}, nil
}

// Encode returns the frames of a new message, from the delimiter on. The parent may be nil.
func (c *Codec) Encode(msgType string, parent *Message, content any) [][]byte {
	parts := [][]byte{
		marshal(header{
			ID: uuid.NewString(), Type: msgType, Session: c.session, Username: "searchlab",
			Date: time.Now().UTC().Format("2006-01-02T15:04:05.000000Z"), Version: ProtocolVersion,
		}),
		emptyObject, emptyObject, marshal(content),
	}
	if parent != nil {
		parts[1] = parent.header
	}
	return append([][]byte{delimiter, hex.AppendEncode(nil, c.sign(parts))}, parts...)
}

// Decode refuses frames that are malformed, not signed with the key, or seen before.
func (c *Codec) Decode(frames [][]byte) (*Message, error) {
	at := slices.IndexFunc(frames, func(f []byte) bool { return bytes.Equal(f, delimiter) })
	if at < 0 || len(frames) < at+6 {
		return nil, errors.New("parts of it are missing")
	}
	parts := frames[at+2 : at+6]
	if err := c.verify(frames[at+1], parts); err != nil {
		return nil, err
	}
	var head, parent struct {
		ID      string `json:"msg_id"`
		Type    string `json:"msg_type"`
		Session string `json:"session"`
		Date    string `json:"date"`
	}
	var metadata struct {
		Cell any `json:"cellId"`
	}
	if json.Unmarshal(parts[0], &head) != nil || head.Type == "" {
		return nil, errors.New("its header has no msg_type")
	}
	if json.Unmarshal(parts[1], &parent) != nil || json.Unmarshal(parts[2], &metadata) != nil || !isObject(parts[3]) {
		return nil, errors.New("a part of it is not a JSON object")
	}
	date, _ := time.Parse(time.RFC3339, head.Date) // nothing requires one
	return &Message{
		ID: head.ID, Type: head.Type, Session: head.Session, Date: date, Parent: parent.ID, Content: parts[3],
		FromNotebook: metadata.Cell != nil, header: parts[0], route: frames[:at],
	}, nil
}

func (c *Codec) sign(parts [][]byte) []byte {
	if len(c.key) == 0 {
		return nil
	}
	mac := hmac.New(c.hash, c.key)
	for _, part := range parts {
		mac.Write(part)
	}
	return mac.Sum(nil)
}

func (c *Codec) verify(signature []byte, parts [][]byte) error {
	if len(c.key) == 0 {
		return nil
	}
	sum := c.sign(parts)
	if !hmac.Equal(signature, hex.AppendEncode(nil, sum)) {
		return errors.New("its signature is wrong")
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if _, replayed := c.seen[[16]byte(sum)]; replayed {
		return errors.New("it was sent before")
	}
	c.seen[[16]byte(sum)] = struct{}{}
	return nil
}

func isObject(data []byte) bool {
	return bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")) && json.Valid(data)
}

// marshal leaves < and > as they are, which keeps HTML output at its own size.
func marshal(v any) []byte {
	var buf bytes.Buffer
	enc := json.NewEncoder(&buf)
	enc.SetEscapeHTML(false)
	if err := enc.Encode(v); err != nil {
		panic(fmt.Errorf("wire: content is not JSON: %w", err))
	}
	return bytes.TrimSuffix(buf.Bytes(), []byte("\n"))
}
