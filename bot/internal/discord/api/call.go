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
	body         any // sent as JSON, unless it is nil
	files        []chat.File
	reason       string // for the server's audit log
	unhurried    bool   // it takes only the turns that no other call wants
	once         bool   // it is not repeated if it may have arrived
}

// usesBotToken is false for the routes of an interaction's token, which Discord's global limit exempts.
func (c call) usesBotToken() bool {
	return !strings.HasPrefix(c.path, "/interactions/") && !strings.HasPrefix(c.path, "/webhooks/")
}

// encode returns c's JSON, or a form of that and the files, whose types Discord tells from their names.
func (c call) encode() (contentType string, body []byte, err error) {
	if c.body == nil {
		return "", nil, nil
	}
	body, err = json.Marshal(c.body)
	if err != nil || len(c.files) == 0 {
		return "application/json", body, err
	}
	const framing = 512 // bytes of boundaries and headers
	buffer := bytes.NewBuffer(make([]byte, 0, framing+len(body)+len(c.files[0].Data)))
	form := multipart.NewWriter(buffer)
	// A form fails only when its writer does, and a buffer never does.
	part, _ := form.CreateFormField("payload_json")
	_, _ = part.Write(body)
	for i, file := range c.files {
		part, _ = form.CreateFormFile(fmt.Sprintf("files[%d]", i), file.Name)
		_, _ = part.Write(file.Data)
	}
	_ = form.Close()
	return form.FormDataContentType(), buffer.Bytes(), nil
}
