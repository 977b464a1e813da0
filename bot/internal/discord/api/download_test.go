package api

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"
)

func TestDownloadsStayOnAllowedHostsAndEnd(t *testing.T) {
	r := newRig(t)
	r.client.downloadTimeout = time.Second
	var strayed atomic.Bool
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { strayed.Store(true) }))
	defer elsewhere.Close()
	r.Disturb("/files/", 100, func(w http.ResponseWriter, request *http.Request, _ http.Handler) {
		switch request.URL.Path {
		case "/files/list":
			fmt.Fprint(w, "1 2 3")
		case "/files/away":
			http.Redirect(w, request, elsewhere.URL, http.StatusFound)
		case "/files/slow":
			<-request.Context().Done()
		default:
			http.NotFound(w, request)
		}
	})
	for address, want := range map[string]error{
		elsewhere.URL: errForeignHost, r.URL + "/files/away": errForeignHost, r.URL + "/files/slow": errDownload, r.URL + "/files/none": errDownload,
	} {
		if _, err := r.client.download(t.Context(), address); !errors.Is(err, want) || strayed.Load() {
			t.Errorf("%s: %v", address, err)
		}
	}
	file, err := r.client.download(t.Context(), r.URL+"/files/list")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if data, _ := io.ReadAll(file); string(data) != "1 2 3" {
		t.Fatalf("read %q", data)
	}
}
