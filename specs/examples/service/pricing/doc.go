// Package pricing turns orders into quotes. It is written in Monocert, in pricing.mc.
package pricing

//go:generate monocert emit pricing.mc --package pricing -o pricing.go
