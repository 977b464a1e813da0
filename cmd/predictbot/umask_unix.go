//go:build unix

package main

import "syscall"

func umask(mask int) (previous int) { return syscall.Umask(mask) }
