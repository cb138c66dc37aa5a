; Where several patterns capture one node, the last wins.
(identifier) @variable
(upper_identifier) @type
(parameter (identifier) @variable.parameter)
(type_variable (identifier) @type)
(label (identifier) @property)
(field name: (identifier) @property)
(constant name: (identifier) @constant)

(signature name: (identifier) @function)
(curried_function name: (identifier) @function)
(graph name: (identifier) @function)
(form name: (identifier) @function)
(kind name: (identifier) @function)
(call callee: (identifier) @function)
(call callee: (qualified_name (identifier) @function))

(constructor name: (upper_identifier) @constructor)
(constructor_name (upper_identifier) @constructor)
(qualifier (upper_identifier) @module)
(import name: (upper_identifier) @module)

[
  "alias" "as" "else" "extern" "fn" "for" "form" "from" "graph" "if" "impl" "import" "in" "kind" "let" "match" "node"
  "opaque" "pub" "rec" "return" "test" "then" "trait" "type" "var" "where" "while" (break) (continue)
] @keyword

[
  "|>" "||" "&&" "==" "!=" "<" "<=" ">" ">=" "|" "^" "&" "<<" ">>" "+" "-" "++" "*" "/" "%" "!" "=" "=>" "->" "<>" ".."
  "..=" "?" "+=" "-=" "*=" "/=" "%=" "++=" "&=" "|=" "^=" "<<=" ">>="
] @operator

["(" ")" "[" "]" "{" "}"] @punctuation.bracket
["," ";" ":" "."] @punctuation.delimiter

[(int) (float)] @number
(bool) @constant.builtin
(wildcard) @variable.builtin
[(char) (text) (raw_text)] @string
(escape) @string.escape
(splice ["${" "}"] @punctuation.special)
(comment) @comment
