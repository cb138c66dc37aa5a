/// <reference types="tree-sitter-cli/dsl" />
// @ts-check
// Monocert's grammar for editors. It accepts a little more than the compiler: chained comparisons, labels on any call.
// It does not know which words a file binds, so `return(x)` is always a jump, and `break` never a name.

/** The binary operators, loosest first. */
const LEVELS = [
  ['|>'], ['||'], ['&&'], ['==', '!=', '<', '<=', '>', '>='], ['|'], ['^'], ['&'], ['<<', '>>'], ['+', '-', '++'],
  ['*', '/', '%'],
];
const ASSIGNMENTS = ['=', '+=', '-=', '*=', '/=', '%=', '++=', '&=', '|=', '^=', '<<=', '>>='];
const UNARY = LEVELS.length + 1;
const POSTFIX = UNARY + 1;

/** @type {(rule: RuleOrLiteral, separator: RuleOrLiteral) => SeqRule} */
const separated = (rule, separator) => seq(rule, repeat(seq(separator, rule)));
/** @type {(rule: RuleOrLiteral) => SeqRule} */
const commas = (rule) => seq(separated(rule, ','), optional(','));
/** @type {(rule: RuleOrLiteral) => SeqRule} */
const parenthesized = (rule) => seq('(', optional(commas(rule)), ')');

const DIGITS = /[0-9][0-9_]*/;
const EXPONENT = seq(/[eE][+-]?/, DIGITS);

module.exports = grammar({
  name: 'monocert',
  word: ($) => $.identifier,
  extras: ($) => [/\s/, $.comment],
  conflicts: ($) => [[$._keyword_as_name, $.for], [$._keyword_as_name, $.while]],

  rules: {
    source_file: ($) => repeat(choice($.import, $.test, seq(optional('pub'), $._declaration))),

    // Declarations
    _declaration: ($) => choice(
      $.data, $.alias, $._function, $.constant, $.trait, $.impl, $.extern_function, $.extern_type,
      $.node, $.kind, $.graph, $.form,
    ),
    import: ($) => seq('import', field('name', $.upper_identifier), optional($.bare_names), 'from', $.text, ';'),
    bare_names: ($) => parenthesized(choice($.identifier, $.upper_identifier)),
    test: ($) => seq('test', field('name', $.text), $.block),
    data: ($) => seq(
      optional('opaque'), 'type', field('name', $.upper_identifier), optional($.type_parameters), '=',
      optional('|'), separated($.constructor, '|'), ';',
    ),
    alias: ($) => seq('alias', field('name', $.upper_identifier), optional($.type_parameters), '=', $._type, ';'),
    type_parameters: ($) => choice(parenthesized($.type_variable), repeat1($.type_variable)),
    constructor: ($) => seq(field('name', $.upper_identifier), optional(parenthesized(seq(optional($.label), $._type)))),
    label: ($) => seq($.identifier, ':'),

    _function: ($) => choice($.function, $.curried_function),
    function: ($) => seq($.signature, optional($.bounds), '=', field('body', $._expression), ';'),
    curried_function: ($) => seq(
      'let', 'rec', field('name', $.identifier), ':', $._type, optional($.bounds), '=', $.lambda, ';',
    ),
    signature: ($) => seq('fn', field('name', $.identifier), $.parameters, optional(seq(':', $._type))),
    parameters: ($) => parenthesized($.parameter),
    parameter: ($) => seq($._pattern, optional(seq(':', $._type))),
    bounds: ($) => seq('where', commas(seq($.type_name, choice($.type_variable, seq('(', $.type_variable, ')'))))),
    constant: ($) => seq('let', field('name', $._bound_name), optional(seq(':', $._type)), '=', $._expression, ';'),
    trait: ($) => seq('trait', field('name', $.upper_identifier), '{', repeat(seq($.signature, ';')), '}'),
    impl: ($) => seq('impl', $.type_name, 'for', $._type, optional($.bounds), '{', repeat($._function), '}'),
    extern_function: ($) => seq('extern', $.signature, '=', $.text, ';'),
    extern_type: ($) => seq('extern', 'type', field('name', $.upper_identifier), '=', $.text, ';'),

    // Graphs
    node: ($) => seq(
      'node', field('name', $.identifier),
      choice(repeat1($._port), seq('=', $.identifier, '(', $.identifier, ')', ';')),
    ),
    kind: ($) => seq('kind', field('name', $.identifier), '(', $.identifier, ')', '=', repeat1($._port)),
    _port: ($) => choice($.input, $.output),
    input: ($) => seq('<', '-', $.label, $._contract, ';'),
    output: ($) => seq('->', $.label, $._contract, '=', $._expression, ';'),
    _contract: ($) => choice($._type, $.product),
    product: ($) => seq('[', $._type, ';', $._expression, ']'),
    graph: ($) => seq('graph', field('name', $.identifier), '=', $.wiring, ';'),
    form: ($) => seq(
      'form', field('name', $.identifier), $.parameters, '=',
      '{', repeat(choice($.node, $.kind, $.constant)), $.wiring, '}', ';',
    ),
    wiring: ($) => separated(separated($._part, '<>'), choice('=>', '*')),
    _part: ($) => choice(
      seq(choice($.identifier, alias(choice('node', 'kind'), $.identifier)), optional(seq('[', $.int, ']'))),
      seq('(', optional($.wiring), ')'),
    ),

    // Types
    _type: ($) => choice($._type_operand, $.function_type),
    function_type: ($) => seq($._type_operand, '->', $._type),
    _type_operand: ($) => choice($.type_variable, $.named_type, $.type_group),
    named_type: ($) => seq($.type_name, repeat(choice($.type_variable, $.type_name, $.type_group))),
    type_group: ($) => seq('(', commas($._type), ')'),
    type_name: ($) => separated($.upper_identifier, '.'),
    type_variable: ($) => $.identifier,

    // Expressions
    _expression: ($) => choice(
      $._literal, $.float, $.identifier, $.qualified_name, $.constructor_name, $.tuple, $.annotated, $.list, $.block,
      $.match, $.if, $.lambda, $.call, $.index, $.field, $.unary, $.binary, $.assignment, $.try, $._loop, $.break,
      $.continue, $.return, $._keyword_as_name,
    ),
    _keyword_as_name: ($) => prec.dynamic(-1, alias(choice('for', 'while', 'var'), $.identifier)),
    qualified_name: ($) => seq(repeat1($.qualifier), $.identifier),
    constructor_name: ($) => seq(repeat($.qualifier), $._constructor_word),
    qualifier: ($) => prec(1, seq($.upper_identifier, '.')),
    _constructor_word: ($) => $.upper_identifier,
    tuple: ($) => parenthesized($._expression),
    annotated: ($) => seq('(', $._expression, ':', $._type, ')'),
    list: ($) => seq('[', optional(commas(seq(optional('..'), $._expression))), ']'),
    block: ($) => seq('{', repeat($._item), optional($._expression), '}'),
    _item: ($) => choice($._function, $.let, $.var, seq($._expression, ';'), prec.right(1, seq($._loop, optional(';')))),
    var: ($) => seq('var', field('name', $.identifier), optional(seq(':', $._type)), '=', $._expression, ';'),
    _loop: ($) => choice($.for, $.while),
    for: ($) => seq('for', $._pattern, 'in', choice($._expression, $.range), $.block),
    range: ($) => seq($._expression, choice('..', '..='), $._expression),
    while: ($) => seq('while', $._expression, $.block),
    break: () => 'break',
    continue: () => 'continue',
    return: ($) => prec.right(seq('return', optional($._expression))),
    try: ($) => prec(POSTFIX, seq($._expression, '?')),
    let: ($) => seq('let', choice($._pattern, alias('rec', $.identifier)), optional(seq(':', $._type)), '=', $._expression, ';'),
    match: ($) => seq('match', $._expression, '{', commas($.arm), '}'),
    arm: ($) => seq($._pattern, optional(seq('if', $._expression)), '=>', $._expression),
    if: ($) => prec.right(seq('if', $._expression, 'then', $._expression, optional(seq('else', $._expression)))),
    lambda: ($) => prec.right(seq('fn', $.parameters, '=>', $._expression)),
    call: ($) => prec(POSTFIX, seq(field('callee', $._expression), $.arguments)),
    arguments: ($) => parenthesized(seq(optional(choice($.label, alias($.go_label, $.label), '..')), $._expression)),
    go_label: ($) => seq($.upper_identifier, ':'),
    index: ($) => prec(POSTFIX, seq($._expression, '[', $._expression, ']')),
    field: ($) => prec(POSTFIX, seq($._expression, '.', field('name', choice($.identifier, $.upper_identifier)))),
    unary: ($) => prec(UNARY, seq(field('operator', choice('-', '!')), $._expression)),
    binary: ($) => choice(...LEVELS.map((operators, level) =>
      prec.left(level + 1, seq($._expression, field('operator', operators.length > 1 ? choice(...operators) : operators[0]), $._expression)))),
    assignment: ($) => prec.right(seq(
      choice($.identifier, $.constructor_name, $.index, $.field), field('operator', choice(...ASSIGNMENTS)), $._expression,
    )),

    // Patterns
    _pattern: ($) => choice($._simple_pattern, $.alternatives, $.named_pattern),
    _simple_pattern: ($) => choice(
      $.wildcard, $.identifier, $._literal, $.negative, $.range_pattern, $.constructor_pattern, $.tuple_pattern,
      $.list_pattern,
    ),
    alternatives: ($) => seq($._simple_pattern, repeat1(seq('|', $._simple_pattern))),
    named_pattern: ($) => seq(choice($._simple_pattern, $.alternatives), 'as', $.identifier),
    range_pattern: ($) => seq($._range_end, '..=', $._range_end),
    _range_end: ($) => choice($.int, $.negative, $.char),
    wildcard: () => '_',
    negative: ($) => seq('-', $.int),
    constructor_pattern: ($) => seq(
      $.constructor_name, optional(parenthesized(choice('..', seq(optional($.label), $._pattern)))),
    ),
    tuple_pattern: ($) => parenthesized($._pattern),
    list_pattern: ($) => seq('[', optional(commas(seq(optional('..'), $._pattern))), ']'),

    // Tokens
    _literal: ($) => choice($.int, $.char, $.text, $.raw_text, $.bool),
    bool: () => choice('true', 'false'),
    int: () => token(choice(DIGITS, /0x[0-9a-fA-F_]+/, /0b[01_]+/)),
    float: () => token(seq(DIGITS, choice(seq('.', DIGITS, optional(EXPONENT)), EXPONENT))),
    char: () => /'([^'\\\n]|\\[ntr0\\"'$]|\\u\{[0-9a-fA-F]+\})'/,
    text: ($) => seq(
      '"',
      repeat(choice(token.immediate(prec(1, /[^"\\$\n]+/)), token.immediate('$'), $.escape, $.splice)),
      token.immediate('"'),
    ),
    raw_text: () => /`[^`]*`/,
    escape: () => token.immediate(/\\[ntr0\\"'$]|\\u\{[0-9a-fA-F]+\}/),
    splice: ($) => seq(token.immediate('${'), $._expression, '}'),
    _bound_name: ($) => choice($.identifier, alias('rec', $.identifier)),
    identifier: () => /[a-z_][a-zA-Z0-9_]*/,
    upper_identifier: () => /[A-Z][a-zA-Z0-9_]*/,
    comment: () => /\/\/.*/,
  },
});
