package main

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func TestQuote(t *testing.T) {
	for _, c := range []struct {
		name, request string
		status        int
		response      string
	}{
		{"guest", `{"Order": [{"Item": "tea", "Count": 2}]}`, 200,
			`{"Charges":[{"Label":"2 x tea","Cents":900},{"Label":"shipping","Cents":490}],"Total":1390}`},
		{"free shipping", `{"Order": [{"Item": "kettle", "Count": 1}, {"Item": "cup", "Count": 2}]}`, 200,
			`{"Charges":[{"Label":"1 x kettle","Cents":3900},{"Label":"2 x cup","Cents":1400}],"Total":5300}`},
		{"member", `{"Member": true, "Order": [{"Item": "cup", "Count": 1}]}`, 200,
			`{"Charges":[{"Label":"1 x cup","Cents":700},{"Label":"members' discount","Cents":-70}],"Total":630}`},
		{"an error from Go", `{"Order": [{"Item": "coffee", "Count": 1}]}`, 422, `the catalog has no "coffee"`},
		{"an error from Monocert", `{"Order": [{"Item": "tea", "Count": 0}]}`, 422, `cannot sell 0 of tea`},
		{"nothing", `{}`, 422, `the order is empty`},
	} {
		c := c
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			recorder := httptest.NewRecorder()
			quote(recorder, httptest.NewRequest(http.MethodPost, "/quote", strings.NewReader(c.request)))
			if got := strings.TrimSpace(recorder.Body.String()); recorder.Code != c.status || got != c.response {
				t.Errorf("got %d %s", recorder.Code, got)
			}
		})
	}
}
