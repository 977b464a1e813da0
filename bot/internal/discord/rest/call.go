package rest

import (
	"bytes"
	"encoding/json"
	"mime/multipart"
	"strings"

	"predictbot/bot/internal/chat"
)

// A call is one REST request. Its path may hold a token, so no error quotes it.
type call struct {
	method, path string
	reason       string // for the server's audit log
	contentType  string
	body         []byte
	err          error // from encoding the body
}

// usesBotToken is false for the routes of an interaction's token, which Discord's global limit exempts.
func (c call) usesBotToken() bool {
	return !strings.HasPrefix(c.path, "/interactions/") && !strings.HasPrefix(c.path, "/webhooks/")
}

// send returns a call whose body is payload, with a file if there is one.
func send[T any](method, path string, payload T, file *chat.File) call {
	c := call{method: method, path: path, contentType: "application/json"}
	c.body, c.err = json.Marshal(payload)
	if file != nil && c.err == nil {
		c.attach(file)
	}
	return c
}

// attach turns the body into a form of the JSON and a file, whose type Discord tells from its name.
func (c *call) attach(file *chat.File) {
	const framing = 512 // bytes of boundaries and headers
	body := bytes.NewBuffer(make([]byte, 0, framing+len(c.body)+len(file.Data)))
	form := multipart.NewWriter(body)
	// A form fails only when its writer does, and a buffer never does.
	part, _ := form.CreateFormField("payload_json")
	_, _ = part.Write(c.body)
	part, _ = form.CreateFormFile("files[0]", file.Name)
	_, _ = part.Write(file.Data)
	_ = form.Close()
	c.contentType, c.body = form.FormDataContentType(), body.Bytes()
}
