// Drawings in Graphviz's language: one graph, with a cluster for each drawing.
#include "certs/audit/formats/formats.h"

enum { LABEL_LIMIT = 400 };

// Graphviz reads backslash escapes and HTML entities in a label, and refuses a very long one.
static void add_label_text(Buffer *out, Text text) {
  for (size_t i = 0; i < text.length; i++) {
    const char byte = text.bytes[i];
    if (i >= LABEL_LIMIT && (byte & 0xc0) != 0x80) {
      buffer_add_string(out, "...");
      return;
    }
    if (byte == '"' || byte == '\\')
      buffer_add_byte(out, '\\');
    buffer_add_byte(out, byte);
    if (byte == '&')
      buffer_add_string(out, "amp;");
  }
}

static void write_drawing(Buffer *out, uint32_t number, const Drawing *drawing) {
  buffer_format(out, "  subgraph cluster_%u {\n    label=\"", number);
  add_label_text(out, drawing->title);
  buffer_add_string(out, "\";\n");
  for (uint32_t i = 0; i < drawing->boxes.count; i++) {
    const DrawingBox *box = &drawing->boxes.items[i];
    buffer_format(out, "    box_%u_%u [label=\"", number, i);
    add_label_text(out, box->title);
    buffer_add_string(out, "\\n");
    add_label_text(out, box->detail);
    buffer_format(out, "\"%s%s];\n", box->folded ? ", shape=box3d" : "", box->marked ? ", fillcolor=\"#c9f0d2\"" : "");
  }
  for (uint32_t i = 0; i < drawing->arrows.count; i++) {
    const DrawingArrow *arrow = &drawing->arrows.items[i];
    buffer_format(out, "    box_%u_%u -> box_%u_%u [label=\"", number, arrow->from, number, arrow->to);
    add_label_text(out, arrow->label);
    buffer_format(out, "\"%s];\n", arrow->marked ? ", color=red, fontcolor=red, penwidth=2" : "");
  }
  buffer_add_string(out, "  }\n");
}

void format_dot(Buffer *out, const Audit *audit) {
  buffer_add_string(out, "digraph monocert {\n"
                         "  graph [rankdir=LR, fontname=Helvetica, color=gray];\n"
                         "  node [shape=box, style=filled, fillcolor=\"#eef2f8\", fontname=Helvetica, fontsize=11];\n"
                         "  edge [fontname=Helvetica, fontsize=10];\n");
  if (audit->report == NULL) {
    write_drawing(out, 0, audit->cycle);
  } else {
    const Drawing demands = drawing_of_demands(audit->report);
    write_drawing(out, 0, &demands);
    for (uint32_t i = 0; i < audit->report->graphs.count; i++) {
      const Drawing graph = drawing_of_graph(audit->report, audit->report->graphs.items[i]);
      write_drawing(out, i + 1, &graph);
    }
  }
  buffer_add_string(out, "}\n");
}
