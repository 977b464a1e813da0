package api

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"

	"predictbot/internal/phrase"
)

var (
	errForeignHost = phrase.Errorf("the file is not on Discord's servers")
	errDownload    = phrase.Errorf("the file could not be downloaded from Discord")
)

// download opens an attachment. Its errors are shown to the member. The caller must cap what it reads.
func (c *Client) download(ctx context.Context, address string) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return nil, errDownload
	}
	if !c.servesFiles(request.URL) {
		return nil, errForeignHost
	}
	fetcher := http.Client{
		Transport: c.transport,
		Timeout:   c.downloadTimeout,
		CheckRedirect: func(next *http.Request, via []*http.Request) error {
			if !c.servesFiles(next.URL) || len(via) > 3 {
				return errForeignHost
			}
			return nil
		},
	}
	response, err := fetcher.Do(request)
	switch {
	case errors.Is(err, errForeignHost):
		return nil, errForeignHost
	case err != nil:
		c.log.Warn("downloading an attachment failed", "error", errors.Unwrap(err)) // without the signed URL
		return nil, errDownload
	case response.StatusCode != http.StatusOK:
		_ = response.Body.Close()
		return nil, errDownload
	}
	return response.Body, nil
}

func (c *Client) servesFiles(u *url.URL) bool {
	return u.Scheme == c.base.Scheme && u.Host == c.base.Host ||
		u.Scheme == "https" && (u.Host == "cdn.discordapp.com" || u.Host == "media.discordapp.net")
}
