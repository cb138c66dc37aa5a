"""Realistic faults of a monomorphizer, and the rule that must catch each.

A fault replaces one C expression. To add one, add a row; if it needs more than an expression, put a function in
injected.h. `right` is that expression, which must stand once in the file; where it does not, « and » mark it within
more text. White space in it matches any.
"""
from typing import NamedTuple


class Fault(NamedTuple):
    name: str
    rule: str  # Or, for a fault that the driver catches, a part of its message.
    file: str
    right: str
    wrong: str


RESIDUES, INSTANCES, FLOW = "mono/residues.c", "mono/instances.c", "mono/finiteness/flow.c"
TOTALITY, PURITY, WRITER = "mono/totality.c", "mono/purity.c", "certs/write/certificates.c"
VARIANTS, REWRITE = "mono/variants/variants.c", "mono/variants/rewrite.c"

FAULTS = [
    Fault("a name without its type arguments", "V_FORM", RESIDUES, "arguments.count > 0", "false"),
    Fault("a long name cut without its hash", "V_FORM", "base/code/spelling.c",
          "hash_types(HASH_BASIS, names, types, count)", "HASH_BASIS"),
    Fault("a ground type made twice", "V_FORM", INSTANCES, "intern_key(instances, &instances->type_keys)",
          "fault_intern_afresh(&instances->type_keys)"),
    Fault("the last residue not written", "V_FORM", WRITER, "«i < specialization->plain_count»; i++) write_residue",
          "i + 1 < specialization->plain_count"),
    Fault("a bound too low", "V_FINITE", FLOW, "flow->reasons.items[flow->graph.arcs[at]].grows", "0"),
    Fault("bounds that forget impls", "V_FINITE", FLOW, "row->kind == CORE_ROW_IMPL", "false"),
    Fault("bounds that forget data types", "V_FINITE", FLOW, "type->kind == CORE_DATA", "false"),
    Fault("a height that skips the last child", "V_FINITE", WRITER, "k < types.items[i].children.count",
          "k + 1 < types.items[i].children.count"),
    Fault("two keys merged", "V_CLOSED", RESIDUES, "map_pair(origin, instance)", "map_pair(origin, 0)"),
    Fault("a capture's type left out of a key", "V_CLOSED", RESIDUES, "map_pair(origin, instance)",
          "map_pair(origin, fault_is_lambda(definition->name) && arguments.count > 1 ? arguments.items[0] : instance)"),
    Fault("a use inside a lambda missed", "V_CLOSED", RESIDUES, "latest->holder != number + 1",
          "fault_is_lambda(maker->core->definitions.items[residue.origin].name) ? latest->holder == 0 "
          ": latest->holder != number + 1"),
    Fault("type arguments swapped", "V_CLOSED", RESIDUES, "use->arguments.items[i]",
          'use->arguments.items[text_is(maker->core->definitions.items[use->index].name, "swap") ? 1 - i : i]'),
    Fault("the wrong impl", "V_CLOSED", RESIDUES, "self.kind", "self.kind == GROUND_BOOL ? GROUND_INT : self.kind"),
    Fault("the wrong method", "V_CLOSED", RESIDUES, "impl->methods.items[use->index]", "impl->methods.items[0]"),
    Fault("a root forgotten", "V_CLOSED", RESIDUES, "i < roots.count", "i < 1"),
    Fault("every variable imaged as the first", "V_CLOSED", INSTANCES,
          "specialization->instances.items[instance].arguments.items[type->index]",
          "specialization->instances.items[instance].arguments.items[0]"),
    Fault("an extra residue", "V_MINIMAL", RESIDUES, "maker->core->roots.functions",
          'fault_add_root(maker->scratch, maker->core, "Int.Size.unused")'),
    Fault("a residue made twice", "V_MINIMAL", RESIDUES, "map_get(&maker->residue_keys, key)",
          'text_is(definition->name, "probe") ? NONE : map_get(&maker->residue_keys, key)'),
    Fault("a demand one node off", "V_MINIMAL", RESIDUES, "(Demand){number, i}", "(Demand){number, i + 1}"),
    Fault("a set that lacks a member", "V_MINIMAL", WRITER, "at < sets.first[generic + 1]",
          "at + 1 < sets.first[generic + 1]"),
    Fault("the last of two conflicting bindings wins", "V_B017", RESIDUES, "image_of(maker, residue->instance, node.type)",
          'image_of(maker, residue->instance, text_is(origin->name, "conflict") && i == 0 ? origin->body.items[1].type : node.type)'),
    Fault("evidence from the last mention", "V_B017", "certs/evidence.c", "search->visited[number] == definition + 1", "false"),
    Fault("no evidence for partial uses", "V_B017", "certs/evidence.c", "node->operation != NODE_MENTION",
          "node->operation == NODE_CALL"),
    Fault("a stale layout", "V_BODY", INSTANCES, "«instance», data->layout.items[i]",
          "fault_first_instance(specialization, data->scope)"),
    Fault("a stale signature", "V_BODY", RESIDUES, "image_of(maker, residue->instance, origin->type)",
          "image_of(maker, fault_first_instance(maker->specialization, origin->scope), origin->type)"),
    Fault("operands swapped while copying", "V_BODY", RESIDUES, "node = «origin->body.items[i]»",
          "fault_swap_subtraction(maker->instances->arena, origin->body.items[i])"),
    Fault("Core changed in step with its residue", "V_BODY", RESIDUES, "node = «origin->body.items[i]»",
          "origin->body.items[i] = fault_swap_subtraction(maker->instances->arena, origin->body.items[i])"),
    Fault("Core's bytes changed in step with its residue", "not the one that the front end made", WRITER,
          "&bundle->specialization", "fault_rewrite_core(out, bundle)"),
    Fault("a variant's key without its types", "V_CALLBACK", VARIANTS, "&variants->key, «plain»",
          "variants->specialization->residues.items[plain].origin"),
    Fault("a variant's key without its target", "V_CALLBACK", VARIANTS, "callbacks.items[i].target", "0"),
    Fault("captures out of order", "V_CALLBACK", REWRITE, "parts.items[k]", "parts.items[parts.count - 1 - k]"),
    Fault("an argument evaluated early", "V_CALLBACK", VARIANTS,
          "rewrite_body(variants->arena, &setting, variant.plain, variant.callbacks)",
          "fault_swap_calls(rewrite_body(variants->arena, &setting, variant.plain, variant.callbacks))"),
    Fault("a stage run late", "V_CALLBACK", REWRITE,
          "held.count < fixable_arity(rewriter->setting->fixable, function.target)",
          "rewriter->setting->specialization->types.items[rewriter->plain.items[number].type].kind == GROUND_ARROW"),
    Fault("an unused call dropped", "V_CALLBACK", REWRITE, "nodes[i].operation != NODE_CLOSURE",
          "nodes[i].operation != NODE_CLOSURE && nodes[i].operation != NODE_CALL"),
    Fault("total without descent", "V_TOTAL", TOTALITY, "node->operation == NODE_PARAM ? i : NONE, «false»", "true"),
    Fault("total though a function comes out of data", "V_TOTAL", TOTALITY,
          "node->operation == NODE_FIELD && is_function(judge, node->type)", "false"),
    Fault("total though a callee is not", "V_TOTAL", TOTALITY, "!judge->verdicts.marks[node->index].marked", "false"),
    Fault("ranks left level", "V_TOTAL", TOTALITY, "mark->rank", "0"),
    Fault("pure though it prints", "V_GRAPH", PURITY, "effect == EFFECT_OUTPUT", "false"),
    Fault("a Vec taken for inert", "V_GRAPH", PURITY, "kind == GROUND_VEC", "false"),
    Fault("parallel whatever its inputs", "V_GRAPH", PURITY, "parallel && i < kind->inputs.count", "false"),
]
