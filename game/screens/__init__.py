"""The screens. None imports another: they reach each other through `Context.go`."""
