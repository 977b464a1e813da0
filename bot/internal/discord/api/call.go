package api

import (
	"bytes"
	"encoding/json"
	"fmt"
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
	unhurried    bool  // it takes only the turns that no other call wants
	once         bool  // it is not repeated if it may have arrived
}

// usesBotToken is false for the routes of an interaction's token, which Discord's global limit exempts.
func (c call) usesBotToken() bool {
	return !strings.HasPrefix(c.path, "/interactions/") && !strings.HasPrefix(c.path, "/webhooks/")
}

// send returns a call whose body is payload, with any files.
func send[T any](method, path string, payload T, files ...chat.File) call {
	c := call{method: method, path: path, contentType: "application/json"}
	c.body, c.err = json.Marshal(payload)
	if len(files) > 0 && c.err == nil {
		c.attach(files)
	}
	return c
}

// attach turns the body into a form of the JSON and files, whose types Discord tells from their names.
func (c *call) attach(files []chat.File) {
	const framing = 512 // bytes of boundaries and headers
	body := bytes.NewBuffer(make([]byte, 0, framing+len(c.body)+len(files[0].Data)))
	form := multipart.NewWriter(body)
	// A form fails only when its writer does, and a buffer never does.
	part, _ := form.CreateFormField("payload_json")
	_, _ = part.Write(c.body)
	for i, file := range files {
		part, _ = form.CreateFormFile(fmt.Sprintf("files[%d]", i), file.Name)
		_, _ = part.Write(file.Data)
	}
	_ = form.Close()
	c.contentType, c.body = form.FormDataContentType(), body.Bytes()
}
