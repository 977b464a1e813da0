// Package metrics counts what the bot does, and serves that and its health over HTTP.
package metrics

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Metrics is one bot's figures.
type Metrics struct {
	Interactions *prometheus.CounterVec   // by command and outcome
	Latency      *prometheus.HistogramVec // by command
	Reconnects   prometheus.Counter
	Posts        *prometheus.CounterVec // by kind and outcome

	registry *prometheus.Registry
}

// New returns Metrics with a registry of their own.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	named := prometheus.WrapRegistererWithPrefix("predictbot_", registry)
	named.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(named)
	return &Metrics{
		registry: registry,
		Interactions: with.NewCounterVec(prometheus.CounterOpts{
			Name: "interactions_total", Help: "Commands, clicks and autocompletes, by how they ended.",
		}, []string{"command", "outcome"}),
		Latency: with.NewHistogramVec(prometheus.HistogramOpts{
			Name: "interaction_seconds", Help: "Time from an interaction's arrival until its reply is delivered.",
		}, []string{"command"}),
		Reconnects: with.NewCounter(prometheus.CounterOpts{
			Name: "gateway_reconnects_total", Help: "Gateway connections that were lost or failed to open.",
		}),
		Posts: with.NewCounterVec(prometheus.CounterOpts{
			Name: "posts_total", Help: "Attempts at daily posts and quiz reveals, by how they ended.",
		}, []string{"kind", "outcome"}),
	}
}

// Handler serves /metrics, and /healthz, which is 200 while check passes. The
// text of check's error is served to anyone who asks.
func (m *Metrics) Handler(check func(context.Context) error) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, r *http.Request) {
		ctx, cancel := context.WithTimeout(r.Context(), 2*time.Second)
		defer cancel()
		if err := check(ctx); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	return mux
}
