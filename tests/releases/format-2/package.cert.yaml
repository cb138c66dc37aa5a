---
monocert: 2
kind: certificates
---
files: |
  0 shapes.mc
  1 %3Clibrary%3E/prelude.mc
  2 %3Clibrary%3E/Map.mc
literals: |
  0 int 0
  1 int 1
  2 text Dot
  3 text Circle%28radius%3A%20
  4 text %29
  5 int 3
  6 int 2
traits: |
  0 Eq equal
  1 Ord compare
  2 Show showTo
scopes: |
  0 0;;
  1 0; a;
  2 0; a;
  3 0; k v;
  4 0; a;
  5 0; k v;
  6 0; k v;
  7 0; k v; 1 0 0 0
  8 0; k v; 1 0 0 0
  9 0; k v;
  10 0; k v;
  11 0; k v; 1 0 0 0
  12 0; k v; 1 0 0 0
  13 0; a; 2 0
  14 0; b a;
  15 0; k v; 1 0 0 0
  16 0; a;
  17 0; k v;
  18 0; k v; 1 0 0 0
  19 0; k v a;
  20 0; k v;
  21 0; k v;
  22 0; k v;
  23 0; k v;
  24 0; k v;
  25 0; k v;
  26 0; k v;
  27 0; k v;
  28 0; k v;
extern_types: ""
types: |
  0 Int
  1 Float
  2 Bool
  3 Text
  4 Unit
  5 Buffer
  6 variable 1 0
  7 data 0 6
  8 variable 2 0
  9 variable 3 0
  10 variable 3 1
  11 data 4 9 10
  12 data 2
  13 arrow 12 3
  14 data 3
  15 arrow 0 14
  16 data 1 0
  17 arrow 16 0
  18 data 4 3 0
  19 arrow 3 18
  20 arrow 18 19
  21 data 0 3
  22 arrow 21 18
  23 arrow 14 14
  24 arrow 18 0
  25 arrow 18 2
  26 arrow 3 25
  27 arrow 18 16
  28 arrow 3 27
  29 arrow 18 21
  30 data 0 0
  31 arrow 18 30
  32 arrow 18 18
  33 arrow 0 32
  34 arrow 3 33
  35 arrow 3 32
  36 variable 13 0
  37 arrow 36 3
  38 arrow 12 4
  39 arrow 5 38
  40 variable 14 0
  41 variable 14 1
  42 arrow 41 40
  43 arrow 40 42
  44 data 0 41
  45 arrow 44 40
  46 arrow 40 45
  47 arrow 43 46
  48 variable 15 0
  49 variable 15 1
  50 data 1 49
  51 arrow 50 49
  52 data 4 48 49
  53 arrow 52 52
  54 arrow 51 53
  55 arrow 48 54
  56 variable 16 0
  57 data 1 56
  58 arrow 57 56
  59 arrow 56 58
  60 variable 5 0
  61 variable 5 1
  62 data 4 60 61
  63 arrow 3 0
  64 arrow 3 63
  65 arrow 3 2
  66 arrow 3 65
  67 variable 4 0
  68 arrow 67 67
  69 variable 6 0
  70 variable 6 1
  71 data 4 69 70
  72 arrow 71 0
  73 variable 7 0
  74 variable 7 1
  75 data 4 73 74
  76 arrow 75 2
  77 arrow 73 76
  78 variable 8 0
  79 variable 8 1
  80 data 4 78 79
  81 data 1 79
  82 arrow 80 81
  83 arrow 78 82
  84 variable 9 0
  85 variable 9 1
  86 arrow 85 84
  87 arrow 84 86
  88 data 4 84 85
  89 data 0 84
  90 arrow 88 89
  91 variable 10 0
  92 variable 10 1
  93 arrow 92 92
  94 arrow 91 93
  95 data 4 91 92
  96 data 0 92
  97 arrow 95 96
  98 variable 11 0
  99 variable 11 1
  100 data 4 98 99
  101 arrow 100 100
  102 arrow 99 101
  103 arrow 98 102
  104 variable 12 0
  105 variable 12 1
  106 data 4 104 105
  107 tuple 104 105
  108 data 1 107
  109 arrow 106 106
  110 arrow 104 109
  111 arrow 1 4
  112 arrow 5 111
  113 variable 20 0
  114 variable 20 1
  115 data 4 113 114
  116 arrow 0 115
  117 arrow 115 116
  118 arrow 114 117
  119 arrow 113 118
  120 arrow 115 119
  121 variable 21 0
  122 variable 21 1
  123 data 4 121 122
  124 arrow 0 123
  125 arrow 123 124
  126 arrow 122 125
  127 arrow 121 126
  128 arrow 123 127
  129 variable 17 0
  130 variable 17 1
  131 data 4 129 130
  132 arrow 131 2
  133 variable 18 0
  134 variable 18 1
  135 data 4 133 134
  136 arrow 135 135
  137 arrow 133 136
  138 variable 19 0
  139 variable 19 1
  140 variable 19 2
  141 arrow 139 140
  142 arrow 138 141
  143 data 4 138 139
  144 data 0 140
  145 arrow 144 144
  146 arrow 143 145
  147 arrow 142 146
  148 variable 22 0
  149 variable 22 1
  150 data 4 148 149
  151 tuple 148 149
  152 data 1 151
  153 arrow 150 152
  154 variable 23 0
  155 variable 23 1
  156 data 4 154 155
  157 arrow 156 156
  158 variable 24 0
  159 variable 24 1
  160 data 4 158 159
  161 arrow 0 160
  162 arrow 0 161
  163 arrow 160 162
  164 variable 25 0
  165 variable 25 1
  166 data 4 164 165
  167 arrow 166 166
  168 variable 26 0
  169 variable 26 1
  170 data 4 168 169
  171 arrow 170 170
  172 arrow 169 171
  173 arrow 168 172
  174 arrow 170 173
  175 variable 27 0
  176 variable 27 1
  177 data 4 175 176
  178 arrow 177 177
  179 arrow 176 178
  180 arrow 175 179
  181 arrow 177 180
  182 variable 28 0
  183 variable 28 1
  184 data 4 182 183
  185 arrow 184 184
  186 arrow 183 185
  187 arrow 182 186
  188 arrow 184 187
data: |
  0 List 1:5:10 1; Nil; Cons 6 7
  1 Option 1:8:10 2; None; Some 8
  2 Shape 0:2:10 0; Dot; Circle radius 1
  3 Id 0:3:17 0; Id 0
  4 Map 2:7:6 3; Empty; Node 11 9 10 11 0
externs: ""
impls: |
  0 2 0 12; 13
  1 1 0 3; 19
  2 0 0 3; 20
  3 2 0 1; 30
evidence: |
  0 impl 12 0
  1 impl 3 1
  2 impl 3 2
  3 bound 36 0
  4 impl 1 3
  5 bound 48 0
  6 bound 48 1
  7 bound 73 0
  8 bound 73 1
  9 bound 78 0
  10 bound 78 1
  11 bound 98 0
  12 bound 98 1
  13 bound 104 0
  14 bound 104 1
  15 bound 133 0
  16 bound 133 1
uses: |
  0 definition 12; 12; 0;
  1 definition 16; 0;;
  2 definition 18;;;
  3 definition 15; 3 0; 1 2;
  4 definition 21;;;
  5 definition 17; 3 0;;
  6 definition 14; 18 3;;
  7 definition 22; 14;;
  8 definition 23; 3 0;;
  9 definition 24; 3 0; 1 2;
  10 definition 25; 3 0; 1 2;
  11 definition 26; 3 0;;
  12 definition 27; 3 0;;
  13 definition 28; 3 0; 1 2;
  14 definition 29; 3 0; 1 2;
  15 method 0 3
  16 method 0 4
  17 definition 14; 40 41;;
  18 method 0 5
  19 definition 23; 48 49;;
  20 definition 15; 48 49; 5 6;
  21 definition 31; 48 49;;
  22 definition 32; 48 49;;
  23 definition 34; 73 74; 7 8;
  24 definition 33; 73 74;;
  25 definition 34; 78 79; 9 10;
  26 definition 36; 84 85;;
  27 definition 35; 84 85 84;;
  28 definition 37; 91 92;;
  29 definition 35; 91 92 92;;
  30 method 0 11
  31 definition 23; 98 99;;
  32 definition 28; 98 99; 11 12;
  33 definition 31; 98 99;;
  34 definition 32; 98 99;;
  35 method 0 13
  36 definition 23; 104 105;;
  37 definition 29; 104 105; 13 14;
  38 definition 31; 104 105;;
  39 definition 32; 104 105;;
  40 definition 38; 104 105;;
  41 definition 39; 104 105;;
  42 definition 23; 113 114;;
  43 definition 40; 113 114;;
  44 definition 23; 121 122;;
  45 definition 40; 121 122;;
  46 method 0 15
  47 definition 34; 133 134; 15 16;
  48 definition 35; 138 139 140;;
  49 definition 33; 148 149;;
  50 definition 38; 148 149;;
  51 definition 23; 154 155;;
  52 definition 33; 154 155;;
  53 definition 39; 154 155;;
  54 definition 31; 154 155;;
  55 definition 41; 158 159;;
  56 definition 23; 164 165;;
  57 definition 42; 164 165;;
  58 definition 43; 164 165;;
  59 definition 44; 168 169;;
  60 definition 23; 168 169;;
  61 definition 44; 175 176;;
  62 definition 23; 175 176;;
  63 definition 23; 182 183;;
definitions: |
  0 draw 0:6:8 0 13
  1 id 0:7:8 0 15
  2 count 0:8:8 0 22
  3 method%3AOpaque#1 0:7:8 0 23
  4 method%3ANew#2 0:8:8 0 18
  5 method%3ALen#3 0:8:8 0 24
  6 method%3AHas#4 0:8:8 0 26
  7 method%3AGet#5 0:8:8 0 28
  8 method%3AKeys#6 0:8:8 0 29
  9 method%3AValues#7 0:8:8 0 31
  10 method%3AInsert#8 0:8:8 0 34
  11 method%3ARemove#9 0:8:8 0 35
  12 Prelude.show 1:37:8 13 37
  13 Shape.Show.showTo 0:2:10 0 39
  14 Prelude.fold 1:161:8 14 47
  15 Map.update 2:69:8 15 55
  16 Prelude.withDefault 1:238:8 16 59
  17 Map.empty 2:10:8 5 62
  18 count.fn#1.fn#1 0:8:82 0 17
  19 Prelude.Text.Ord.compare 1:320:6 0 64
  20 Prelude.Text.Eq.equal 1:317:6 0 66
  21 count.fn#1 0:8:56 0 20
  22 Prelude.id 1:75:8 4 68
  23 Map.size 2:17:8 6 72
  24 Map.has 2:50:8 7 77
  25 Map.get 2:29:8 8 83
  26 Map.keys 2:172:8 9 90
  27 Map.values 2:175:8 10 97
  28 Map.insert 2:53:8 11 103
  29 Map.remove 2:84:8 12 110
  30 Prelude.Float.Show.showTo 1:269:6 0 112
  31 Map.withLeft 2:242:4 20 120
  32 Map.withRight 2:247:4 21 128
  33 Map.isEmpty 2:23:8 17 132
  34 Map.locate 2:41:4 18 137
  35 Map.listOnto 2:177:4 19 147
  36 Map.keys.fn#1 2:172:47 9 87
  37 Map.values.fn#1 2:175:49 10 94
  38 Map.first 2:105:8 22 153
  39 Map.removeFirst 2:117:8 23 157
  40 Map.balance 2:253:4 24 163
  41 Map.rotate 2:256:4 25 167
  42 Map.rotateLeft 2:264:4 26 174
  43 Map.rotateRight 2:278:4 27 181
  44 Map.node 2:237:4 28 188
bodies: |
  0 param t12; call t3 @0 0; return 1
  1 param t0; construct t14 @0 0; return 1
  2 param t21; closure t20 @4; call t18 @5; call t18 @6 1 2 0; return 3
  3 param t14; call t14 @7 0; return 1
  4 call t18 @5; return 0
  5 param t18; call t0 @8 0; return 1
  6 param t3; param t18; call t2 @9 0 1; return 2
  7 param t3; param t18; call t16 @10 0 1; return 2
  8 param t18; call t21 @11 0; return 1
  9 param t18; call t30 @12 0; return 1
  10 param t3; param t0; param t18; call t18 @13 0 1 2; return 3
  11 param t3; param t18; call t18 @14 0 1; return 2
  12 param t36; primitive t5 @bufferNew; call t4 @15 1 0; primitive t3 @bufferText 1; return 3
  13 param t5; param t12; switch 1; case @0; literal t3 @2; primitive t4 @bufferAdd 4 0; return 5; case @1; literal t3 @3; primitive t4 @bufferAdd 8 0; field t1 @0 7; call t4 @16 0 10; literal t3 @4; primitive t4 @bufferAdd 12 0; return 13; end
  14 param t43; param t40; param t44; switch 2; case @0; return 1; case @1; field t41 @0 6; field t44 @1 6; apply t42 0 1; apply t40 9 7; call t40 @17 0 10 8; return 11; end
  15 param t48; param t51; param t52; switch 2; case @0; construct t52 @0; construct t50 @0; apply t49 1 6; construct t52 @0; literal t0 @1; construct t52 @1 5 0 7 8 9; return 10; case @1; field t52 @0 12; field t48 @1 12; field t49 @2 12; field t52 @3 12; field t0 @4 12; call t0 @18 0 14; literal t0 @0; primitive t2 @less 18 19; switch 20; case @1; call t0 @19 13; primitive t0 @subtract 17 23; call t52 @20 0 1 13; call t52 @21 25 14 15 16 24; return 26; otherwise; literal t0 @0; primitive t2 @greater 18 29; switch 30; case @1; call t0 @19 16; primitive t0 @subtract 17 33; call t52 @20 0 1 16; call t52 @22 13 14 15 35 34; return 36; otherwise; construct t50 @1 15; apply t49 1 39; construct t52 @1 13 0 40 16 17; return 41; end
  16 param t56; param t57; switch 1; case @0; return 0; case @1; field t56 @0 5; return 6; end
  17 construct t62 @0; return 0
  18 param t16; literal t0 @0; call t0 @1 1 0; literal t0 @1; primitive t0 @add 2 3; return 4
  19 param t3; param t3; primitive t0 @textCompare 0 1; return 2
  20 param t3; param t3; primitive t2 @equal 0 1; return 2
  21 param t18; param t3; closure t17 @2; call t18 @3 1 2 0; return 3
  22 param t67; return 0
  23 param t71; switch 0; case @0; literal t0 @0; return 3; case @1; field t0 @4 5; return 6; end
  24 param t73; param t75; call t75 @23 0 1; call t2 @24 2; primitive t2 @not 3; return 4
  25 param t78; param t80; call t80 @25 0 1; switch 2; case @0; construct t81 @0; return 5; case @1; field t79 @2 7; construct t81 @1 8; return 9; end
  26 param t88; closure t87 @26; construct t89 @0; call t89 @27 1 0 2; return 3
  27 param t95; closure t94 @28; construct t96 @0; call t96 @29 1 0 2; return 3
  28 param t98; param t99; param t100; switch 2; case @0; construct t100 @0; construct t100 @0; literal t0 @1; construct t100 @1 5 0 1 6 7; return 8; case @1; field t100 @0 10; field t98 @1 10; field t99 @2 10; field t100 @3 10; field t0 @4 10; call t0 @30 0 12; literal t0 @0; primitive t2 @less 16 17; switch 18; case @1; call t0 @31 11; primitive t0 @subtract 15 21; call t100 @32 0 1 11; call t100 @33 23 12 13 14 22; return 24; otherwise; literal t0 @0; primitive t2 @greater 16 27; switch 28; case @1; call t0 @31 14; primitive t0 @subtract 15 31; call t100 @32 0 1 14; call t100 @34 11 12 13 33 32; return 34; otherwise; construct t100 @1 11 0 1 14 15; return 37; end
  29 param t104; param t106; switch 1; case @0; construct t106 @0; return 4; case @1; field t106 @0 6; field t104 @1 6; field t105 @2 6; field t106 @3 6; field t0 @4 6; call t0 @35 0 8; literal t0 @0; primitive t2 @less 12 13; switch 14; case @1; call t0 @36 7; primitive t0 @subtract 11 17; call t106 @37 0 7; call t106 @38 19 8 9 10 18; return 20; otherwise; literal t0 @0; primitive t2 @greater 12 23; switch 24; case @1; call t0 @36 10; primitive t0 @subtract 11 27; call t106 @37 0 10; call t106 @39 7 8 9 29 28; return 30; otherwise; call t108 @40 10; switch 33; case @0; return 7; case @1; field t107 @0 37; field t104 @0 38; field t105 @1 38; call t0 @36 10; primitive t0 @subtract 11 41; call t106 @41 10; call t106 @39 7 39 40 43 42; return 44; end; end
  30 param t5; param t1; primitive t4 @bufferAddFloat 1 0; return 2
  31 param t115; param t113; param t114; param t115; param t0; call t0 @42 0; primitive t0 @add 5 4; construct t115 @1 0 1 2 3 6; literal t0 @1; primitive t0 @subtract 4 8; call t115 @43 7 5 9; return 10
  32 param t123; param t121; param t122; param t123; param t0; call t0 @44 3; primitive t0 @add 5 4; construct t123 @1 0 1 2 3 6; literal t0 @1; primitive t0 @subtract 4 8; call t123 @45 7 5 9; return 10
  33 param t131; switch 0; case @0; construct t2 @1; return 3; case @1; construct t2 @0; return 6; end
  34 param t133; param t135; switch 1; case @0; construct t135 @0; return 4; case @1; field t135 @0 6; field t133 @1 6; field t135 @3 6; call t0 @46 0 8; literal t0 @0; primitive t2 @less 10 11; switch 12; case @1; call t135 @47 0 7; return 15; otherwise; literal t0 @0; primitive t2 @greater 10 18; switch 19; case @1; call t135 @47 0 9; return 22; otherwise; return 1; end
  35 param t142; param t143; param t144; switch 1; case @0; return 2; case @1; field t143 @0 6; field t138 @1 6; field t139 @2 6; field t143 @3 6; apply t141 0 8; apply t140 11 9; call t144 @48 0 10 2; construct t144 @1 12 13; call t144 @48 0 7 14; return 15; end
  36 param t84; param t85; return 0
  37 param t91; param t92; return 1
  38 param t150; switch 0; case @0; construct t152 @0; return 3; case @1; field t150 @0 5; field t148 @1 5; field t149 @2 5; call t2 @49 6; switch 9; case @1; construct t151 @0 7 8; construct t152 @1 12; return 13; otherwise; call t152 @50 6; return 16; end
  39 param t156; switch 0; case @0; construct t156 @0; return 3; case @1; field t156 @0 5; field t154 @1 5; field t155 @2 5; field t156 @3 5; field t0 @4 5; call t0 @51 6; primitive t0 @subtract 10 11; call t2 @52 6; switch 13; case @1; return 9; otherwise; call t156 @53 6; call t156 @54 18 7 8 9 12; return 19; end
  40 param t160; param t0; param t0; block t4; block t4; literal t0 @5; primitive t0 @multiply 5 2; primitive t2 @greater 1 6; switch 7; case @1; exit 4; otherwise; literal t0 @5; primitive t0 @multiply 12 1; primitive t2 @greater 2 13; switch 14; case @0; exit 3; otherwise; exit 4; join t4; primitive t0 @add 1 2; literal t0 @1; primitive t2 @greater 21 22; switch 23; case @0; exit 3; otherwise; call t160 @55 0; return 28; join t4; return 0
  41 param t166; switch 0; case @0; construct t166 @0; return 3; case @1; field t166 @0 5; field t164 @1 5; field t165 @2 5; field t166 @3 5; call t0 @56 6; call t0 @56 9; primitive t2 @less 10 11; switch 12; case @1; call t166 @57 6 7 8 9; return 15; otherwise; call t166 @58 6 7 8 9; return 18; end
  42 param t170; param t168; param t169; param t170; switch 3; case @0; call t170 @59 0 1 2 3; return 6; case @1; field t170 @0 8; field t168 @1 8; field t169 @2 8; field t170 @3 8; block t4; switch 9; case @1; field t170 @0 15; field t168 @1 15; field t169 @2 15; field t170 @3 15; field t0 @4 15; literal t0 @6; call t0 @60 12; primitive t0 @multiply 21 22; primitive t2 @atLeast 20 23; switch 24; case @1; call t170 @59 0 1 2 16; call t170 @59 19 10 11 12; call t170 @59 27 17 18 28; return 29; otherwise; exit 13; otherwise; exit 13; join t4; call t170 @59 0 1 2 9; call t170 @59 36 10 11 12; return 37; end
  43 param t177; param t175; param t176; param t177; switch 0; case @0; call t177 @61 0 1 2 3; return 6; case @1; field t177 @0 8; field t175 @1 8; field t176 @2 8; field t177 @3 8; block t4; switch 12; case @1; field t177 @0 15; field t175 @1 15; field t176 @2 15; field t177 @3 15; field t0 @4 15; literal t0 @6; call t0 @62 9; primitive t0 @multiply 21 22; primitive t2 @atLeast 20 23; switch 24; case @1; call t177 @61 9 10 11 16; call t177 @61 19 1 2 3; call t177 @61 27 17 18 28; return 29; otherwise; exit 13; otherwise; exit 13; join t4; call t177 @61 12 1 2 3; call t177 @61 9 10 11 36; return 37; end
  44 param t184; param t182; param t183; param t184; call t0 @63 0; call t0 @63 3; primitive t0 @add 4 5; literal t0 @1; primitive t0 @add 6 7; construct t184 @1 0 1 2 3 8; return 9
places: |
  0 6:13:shape 6:35 6:35
  1 7:11:n 7:25 7:25
  2 8:14:words 8:56 8:118 8:51 8:51
  3 7:8:key 7:8 7:8
  4 8:8 8:8
  5 8:8:key 8:8 8:8
  6 8:8:key 8:8:value 8:8 8:8
  7 8:8:key 8:8:value 8:8 8:8
  8 8:8:key 8:8 8:8
  9 8:8:key 8:8 8:8
  10 8:8:key 8:8:value 8:8:value 8:8 8:8
  11 8:8:key 8:8:value 8:8 8:8
  12 37:13:x 38:13:out 39:3 40:3 40:3
  13 2:10 2:10 2:10 0:0 2:10 2:10 2:10 0:0 2:10 2:10 2:10 2:10 2:10 2:10 2:10 0:0
  14 161:13:f 161:29:init 161:38:xs 161:56 0:0 162:10 0:0 161:56:x 161:56:rest 163:28 163:28 163:20 163:20 0:0
  15 69:15:key 69:23:f 69:42:m 69:82 0:0 70:17 70:31 70:29 70:38 70:45 70:12 70:12 0:0 69:82:left 69:82:here 69:82:old 69:82:right 69:82:count 72:17:order 73:16 73:14 73:14 0:0 74:28 74:26:others 75:16 75:7 75:7 0:0 76:23 76:21 76:21 0:0 77:28 77:26:others 78:34 78:7 78:7 0:0 79:30 79:28 79:12 79:12 0:0
  16 238:20:fallback 238:33:o 238:52 0:0 239:11 0:0 238:52:x 240:14 0:0
  17 10:29 10:29
  18 8:85:n 8:103 8:91 8:111 8:109 8:109
  19 320:14:x 320:23:y 320:39 320:39
  20 317:12:x 317:21:y 317:40 317:40
  21 8:59:m 8:62:w 8:82 8:68 8:68
  22 75:11:x 75:22
  23 17:13:m 17:34 0:0 18:12 18:12 0:0 17:34:count 19:30 0:0
  24 50:12:key 50:20:m 50:64 50:56 50:55 50:55
  25 29:12:key 29:20:m 29:66 29:60 0:0 30:12 30:12 0:0 29:60:value 31:30 31:30 0:0
  26 172:13:m 172:47 172:69 172:38 172:38
  27 175:15:m 175:49 175:75 175:40 175:40
  28 53:15:key 53:23:value 53:33:m 53:73 0:0 54:17 54:36 54:43 54:12 54:12 0:0 53:73:left 53:73:here 53:73:old 53:73:right 53:73:count 56:17:order 57:16 57:14 57:14 0:0 58:28 58:26:others 59:16 59:7 59:7 0:0 60:23 60:21 60:21 0:0 61:28 61:26:others 62:34 62:7 62:7 0:0 63:12 63:12 0:0
  29 84:15:key 84:23:m 84:63 0:0 85:12 85:12 0:0 84:63:left 84:63:here 84:63:value 84:63:right 84:63:count 87:17:order 88:16 88:14 88:14 0:0 89:28 89:26:others 90:16 90:7 90:7 0:0 91:23 91:21 91:21 0:0 92:28 92:26:others 93:36 93:7 93:7 0:0 94:18 94:12 0:0 95:15 0:0 94:12 94:12:next 94:12:nextValue 97:30 97:28:others 98:42 98:9 98:9 0:0 0:0
  30 269:13:out 269:26:x 269:44 269:44
  31 242:13:left 242:30:key 242:38:value 242:48:right 242:66:others 243:15:count 244:47 244:11 244:74 244:72 244:3 244:3
  32 247:14:left 247:31:key 247:39:value 247:49:right 247:67:others 248:15:count 249:47 249:11 249:74 249:72 249:3 249:3
  33 23:16:m 23:38 0:0 24:12 24:12 0:0 25:26 25:26 0:0
  34 41:11:key 41:19:m 41:59 0:0 42:12 42:12 0:0 41:59:left 41:59:here 41:59:right 44:17:order 45:16 45:14 45:14 0:0 45:23 45:23 0:0 45:57 45:55 45:55 0:0 45:64 45:64 0:0 45:88 0:0
  35 177:13:pick 177:32:m 177:46:later 177:73 0:0 178:12 0:0 177:73:left 177:73:key 177:73:value 177:73:right 180:31 180:31 180:49 180:26 180:5 180:5 0:0
  36 172:50:key 172:55 172:61
  37 175:52 175:55:value 175:65
  38 105:14:m 105:46 0:0 106:12 106:12 0:0 105:46:left 105:46:key 105:46:value 107:38 107:38 0:0 107:62 107:57 107:57 0:0 107:81 107:81 0:0
  39 117:20:m 117:47 0:0 118:12 118:12 0:0 117:47:left 117:47:key 117:47:value 117:47:right 117:47:count 120:26 120:24:others 121:8 121:8 0:0 121:27 0:0 121:47 121:38 121:38 0:0
  40 253:12:m 253:26:one 253:36:other 0:0 0:0 254:13 254:15 254:11 254:11 0:0 0:0 0:0 254:34 254:36 254:32 254:32 0:0 0:0 0:0 0:0 254:32 254:50 254:60 254:58 254:58 0:0 0:0 0:0 254:67 254:67 254:67 254:82
  41 256:11:m 256:38 0:0 257:12 257:12 0:0 256:38:left 256:38:key 256:38:value 256:38:right 259:8 259:21 259:19 259:19 0:0 259:38 259:38 0:0 260:10 260:10 0:0
  42 264:15:left 264:32:key 264:40:value 264:50:right 264:81 0:0 265:12 265:12 0:0 264:81:inner 264:81:rightKey 264:81:rightValue 264:81:outer 0:0 266:50 0:0 266:50:low 266:50:innerKey 266:50:innerValue 266:50:high 266:50:count 267:62 267:66 267:64 267:59 267:59 0:0 268:7 271:7 267:81 267:81 0:0 0:0 0:0 0:0 267:81 273:15 273:10 273:10 0:0
  43 278:16:left 278:33:key 278:41:value 278:51:right 278:82 0:0 279:12 279:12 0:0 278:82:outer 278:82:leftKey 278:82:leftValue 278:82:inner 0:0 280:48 0:0 280:48:low 280:48:innerKey 280:48:innerValue 280:48:high 280:48:count 281:62 281:66 281:64 281:59 281:59 0:0 282:7 285:7 281:81 281:81 0:0 0:0 0:0 0:0 281:81 287:42 287:10 287:10 0:0
  44 237:9:left 237:26:key 237:34:value 237:44:right 238:33 238:46 238:44 238:60 238:58 238:3 238:3
constants: order
kinds: ""
nodes: ""
families: ""
graphs: ""
roots: package shapes 0 1 2 3 4 5 6 7 8 9 10 11
comments: |
  0 root 0 Describes%20a%20shape.
  1 data 2 A%20figure%20in%20the%20plane.
---
scope_limits: |
  0
  1 1
  2 2
  3 1 1
  4 1
  5 1 1
  6 1 1
  7 1 1
  8 1 1
  9 1 1
  10 1 1
  11 1 1
  12 1 1
  13 1
  14 2 1
  15 1 1
  16 1
  17 1 1
  18 1 1
  19 1 1 1
  20 1 1
  21 1 1
  22 1 1
  23 1 1
  24 1 1
  25 1 1
  26 1 1
  27 1 1
  28 1 1
limits: |
  0
  1
  2
  3
  4
  5
  6
  7
  8
  9
  10
  11
  12 1
  13
  14 2 1
  15 1 1
  16 1
  17 1 1
  18
  19
  20
  21
  22 1
  23 1 1
  24 1 1
  25 1 1
  26 1 1
  27 1 1
  28 1 1
  29 1 1
  30
  31 1 1
  32 1 1
  33 1 1
  34 1 1
  35 1 1 1
  36 1 1
  37 1 1
  38 1 1
  39 1 1
  40 1 1
  41 1 1
  42 1 1
  43 1 1
  44 1 1
needs: |
  0
  1
  2
  3
  4
  5
  6
  7
  8
  9
  10
  11
  12 0 0
  13
  14
  15 0 0
  16
  17
  18
  19
  20
  21
  22
  23
  24 0 0
  25 0 0
  26
  27
  28 0 0
  29 0 0
  30
  31
  32
  33
  34 0 0
  35
  36
  37
  38
  39
  40
  41
  42
  43
  44
types: |
  0 Int
  1 Float
  2 Bool
  3 Text
  4 Unit
  5 Buffer
  6 data 2
  7 arrow 6 3
  8 data 3
  9 arrow 0 8
  10 data 1 0
  11 arrow 10 0
  12 data 4 3 0
  13 arrow 3 12
  14 arrow 12 13
  15 data 0 3
  16 arrow 15 12
  17 arrow 8 8
  18 arrow 12 0
  19 arrow 12 2
  20 arrow 3 19
  21 arrow 12 10
  22 arrow 3 21
  23 arrow 12 15
  24 data 0 0
  25 arrow 12 24
  26 arrow 12 12
  27 arrow 0 26
  28 arrow 3 27
  29 arrow 3 26
  30 arrow 6 4
  31 arrow 5 30
  32 arrow 3 0
  33 arrow 3 32
  34 arrow 3 2
  35 arrow 3 34
  36 arrow 1 4
  37 arrow 5 36
  38 arrow 12 16
  39 arrow 14 38
  40 arrow 0 3
  41 arrow 3 40
  42 arrow 0 0
  43 arrow 3 42
  44 tuple 3 0
  45 data 1 44
  46 arrow 11 26
  47 arrow 3 46
  48 arrow 15 15
  49 arrow 12 48
  50 arrow 41 49
  51 arrow 24 24
  52 arrow 12 51
  53 arrow 43 52
  54 arrow 0 12
  55 arrow 12 54
  56 arrow 0 55
  57 arrow 3 56
  58 arrow 12 57
  59 arrow 12 45
  60 arrow 0 11
  61 arrow 0 54
  62 arrow 12 61
  63 arrow 12 28
instances: |
  0 0;; 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37
  1 13; 6; 6 7
  2 5; 3 0; 3 0 12
  3 14; 12 3; 12 3 13 14 15 16 38 39
  4 4; 8; 8 17
  5 6; 3 0; 3 0 12 18
  6 7; 3 0; 3 0 12 19 20
  7 8; 3 0; 3 0 12 10 21 22
  8 9; 3 0; 3 0 40 41 12 15 23
  9 10; 3 0; 3 0 42 43 12 24 25
  10 11; 3 0; 3 0 12 26 27 28
  11 12; 3 0; 3 0 12 44 45 26 29
  12 15; 3 0; 3 0 10 11 12 26 46 47
  13 18; 3 0; 3 0 12 26 29
  14 17; 3 0; 3 0 12 19
  15 19; 3 0 3; 3 0 3 40 41 12 15 48 49 50
  16 19; 3 0 0; 3 0 0 42 43 12 24 51 52 53
  17 20; 3 0; 3 0 12 54 55 56 57 58
  18 21; 3 0; 3 0 12 54 55 56 57 58
  19 22; 3 0; 3 0 12 44 45 59
  20 23; 3 0; 3 0 12 26
  21 16; 0; 0 10 11 60
  22 24; 3 0; 3 0 12 54 61 62
  23 25; 3 0; 3 0 12 26
  24 26; 3 0; 3 0 12 26 27 28 63
  25 27; 3 0; 3 0 12 26 27 28 63
  26 28; 3 0; 3 0 12 26 27 28 63
  27 2; 0; 0
  28 3; 3 0; 3 0 12
  29 1; 3; 3 15
  30 1; 0; 0 24
  31 2; 44; 44
layouts: |
  0 6 0;; 1
  1 8 0; 0
  2 10 27;; 0
  3 12 28;; 12 3 0 12 0
  4 15 29;; 3 15
  5 24 30;; 0 24
  6 45 31;; 44
---
residue: 0 draw
origin: 0 draw
instantiation: instance 0; root
finiteness: none
b017: none
marks: total 3 0 -; pure
signature: t7
body: param t6; call t3 @12 0; return 1
---
residue: 1 id
origin: 1 id
instantiation: instance 0; root
finiteness: none
b017: none
marks: total 4 0 -; pure
signature: t9
body: param t0; construct t8 @0 0; return 1
---
residue: 2 count
origin: 2 count
instantiation: instance 0; root
finiteness: none
b017: none
marks: total 20 0 -; pure
signature: t16
body: param t15; closure t14 @13; call t12 @14; call t12 @15 1 2 0; return 3
---
residue: 3 method%3AOpaque#1
origin: 3 method%3AOpaque#1
instantiation: instance 0; root
finiteness: none
b017: none
marks: total 22 0 -; pure
signature: t17
body: param t8; call t8 @16 0; return 1
---
residue: 4 method%3ANew#2
origin: 4 method%3ANew#2
instantiation: instance 0; root
finiteness: none
b017: none
marks: total 23 0 -; pure
signature: t12
body: call t12 @14; return 0
---
residue: 5 method%3ALen#3
origin: 5 method%3ALen#3
instantiation: instance 0; root
finiteness: none
b017: none
marks: total 24 0 -; pure
signature: t18
body: param t12; call t0 @17 0; return 1
---
residue: 6 method%3AHas#4
origin: 6 method%3AHas#4
instantiation: instance 0; root
finiteness: none
b017: none
marks: total 28 0 -; pure
signature: t20
body: param t3; param t12; call t2 @18 0 1; return 2
---
residue: 7 method%3AGet#5
origin: 7 method%3AGet#5
instantiation: instance 0; root
finiteness: none
b017: none
marks: total 30 0 -; pure
signature: t22
body: param t3; param t12; call t10 @19 0 1; return 2
---
residue: 8 method%3AKeys#6
origin: 8 method%3AKeys#6
instantiation: instance 0; root
finiteness: none
b017: none
marks: total 34 0 -; pure
signature: t23
body: param t12; call t15 @20 0; return 1
---
residue: 9 method%3AValues#7
origin: 9 method%3AValues#7
instantiation: instance 0; root
finiteness: none
b017: none
marks: total 38 0 -; pure
signature: t25
body: param t12; call t24 @21 0; return 1
---
residue: 10 method%3AInsert#8
origin: 10 method%3AInsert#8
instantiation: instance 0; root
finiteness: none
b017: none
marks: total 40 0 -; pure
signature: t28
body: param t3; param t0; param t12; call t12 @22 0 1 2; return 3
---
residue: 11 method%3ARemove#9
origin: 11 method%3ARemove#9
instantiation: instance 0; root
finiteness: none
b017: none
marks: total 44 0 -; pure
signature: t29
body: param t3; param t12; call t12 @23 0 1; return 2
---
residue: 12 Prelude.show[Shape]
origin: 12 Prelude.show
instantiation: instance 1; demanded by 0 at 1; a = t6 Shape
finiteness: a 1 <= 1
b017: given 1; a from argument 0 is Shape
marks: total 2 0 -; pure
signature: t7
body: param t6; primitive t5 @bufferNew; call t4 @24 1 0; primitive t3 @bufferText 1; return 3
---
residue: 13 count.fn#1
origin: 21 count.fn#1
instantiation: instance 0; demanded by 2 at 1
finiteness: none
b017: none
marks: total 17 0 -; pure
signature: t14
body: param t12; param t3; closure t11 @25; call t12 @26 1 2 0; return 3
---
residue: 14 Map.empty[Text, Int]
origin: 17 Map.empty
instantiation: instance 2; demanded by 2 at 2; k = t3 Text; v = t0 Int
finiteness: k 1 <= 1; v 1 <= 1
b017: given 0; k from result is Text; v from result is Int
marks: total 18 0 -; pure
signature: t12
body: construct t12 @0; return 0
---
residue: 15 Prelude.fold[Map(Text, Int), Text]
origin: 14 Prelude.fold
instantiation: instance 3; demanded by 2 at 3; b = t12 Map(Text, Int); a = t3 Text
finiteness: b 2 <= 2; a 1 <= 1
b017: given 3; b from argument 0 is Map(Text, Int); a from argument 0 is Text
marks: total 19 0 2; pure
signature: t39
body: param t14; param t12; param t15; switch 2; case @0; return 1; case @1; field t3 @0 6; field t15 @1 6; apply t13 0 1; apply t12 9 7; call t12 @15 0 10 8; return 11; end
---
residue: 16 Prelude.id[Id]
origin: 22 Prelude.id
instantiation: instance 4; demanded by 3 at 1; a = t8 Id
finiteness: a 1 <= 1
b017: given 1; a from argument 0 is Id
marks: total 21 0 -; pure
signature: t17
body: param t8; return 0
---
residue: 17 Map.size[Text, Int]
origin: 23 Map.size
instantiation: instance 5; demanded by 5 at 1; k = t3 Text; v = t0 Int
finiteness: k 1 <= 1; v 1 <= 1
b017: given 1; k from argument 0 is Text; v from argument 0 is Int
marks: total 8 0 -; pure
signature: t18
body: param t12; switch 0; case @0; literal t0 @0; return 3; case @1; field t0 @4 5; return 6; end
---
residue: 18 Map.has[Text, Int]
origin: 24 Map.has
instantiation: instance 6; demanded by 6 at 2; k = t3 Text; v = t0 Int
finiteness: k 1 <= 1; v 1 <= 1
b017: given 2; k from argument 0 is Text; v from argument 1 is Int
marks: total 27 0 -; pure
signature: t20
body: param t3; param t12; call t12 @27 0 1; call t2 @28 2; primitive t2 @not 3; return 4
---
residue: 19 Map.get[Text, Int]
origin: 25 Map.get
instantiation: instance 7; demanded by 7 at 2; k = t3 Text; v = t0 Int
finiteness: k 1 <= 1; v 1 <= 1
b017: given 2; k from argument 0 is Text; v from argument 1 is Int
marks: total 29 0 -; pure
signature: t22
body: param t3; param t12; call t12 @27 0 1; switch 2; case @0; construct t10 @0; return 5; case @1; field t0 @2 7; construct t10 @1 8; return 9; end
---
residue: 20 Map.keys[Text, Int]
origin: 26 Map.keys
instantiation: instance 8; demanded by 8 at 1; k = t3 Text; v = t0 Int
finiteness: k 1 <= 1; v 1 <= 1
b017: given 1; k from argument 0 is Text; v from argument 0 is Int
marks: total 33 0 -; pure
signature: t23
body: param t12; closure t41 @29; construct t15 @0; call t15 @30 1 0 2; return 3
---
residue: 21 Map.values[Text, Int]
origin: 27 Map.values
instantiation: instance 9; demanded by 9 at 1; k = t3 Text; v = t0 Int
finiteness: k 1 <= 1; v 1 <= 1
b017: given 1; k from argument 0 is Text; v from argument 0 is Int
marks: total 37 0 -; pure
signature: t25
body: param t12; closure t43 @31; construct t24 @0; call t24 @32 1 0 2; return 3
---
residue: 22 Map.insert[Text, Int]
origin: 28 Map.insert
instantiation: instance 10; demanded by 10 at 3; k = t3 Text; v = t0 Int
finiteness: k 1 <= 1; v 1 <= 1
b017: given 3; k from argument 0 is Text; v from argument 1 is Int
marks: total 39 0 2; pure
signature: t28
body: param t3; param t0; param t12; switch 2; case @0; construct t12 @0; construct t12 @0; literal t0 @1; construct t12 @1 5 0 1 6 7; return 8; case @1; field t12 @0 10; field t3 @1 10; field t0 @2 10; field t12 @3 10; field t0 @4 10; call t0 @33 0 12; literal t0 @0; primitive t2 @less 16 17; switch 18; case @1; call t0 @17 11; primitive t0 @subtract 15 21; call t12 @22 0 1 11; call t12 @34 23 12 13 14 22; return 24; otherwise; literal t0 @0; primitive t2 @greater 16 27; switch 28; case @1; call t0 @17 14; primitive t0 @subtract 15 31; call t12 @22 0 1 14; call t12 @35 11 12 13 33 32; return 34; otherwise; construct t12 @1 11 0 1 14 15; return 37; end
---
residue: 23 Map.remove[Text, Int]
origin: 29 Map.remove
instantiation: instance 11; demanded by 11 at 2; k = t3 Text; v = t0 Int
finiteness: k 1 <= 1; v 1 <= 1
b017: given 2; k from argument 0 is Text; v from argument 1 is Int
marks: total 43 0 1; pure
signature: t29
body: param t3; param t12; switch 1; case @0; construct t12 @0; return 4; case @1; field t12 @0 6; field t3 @1 6; field t0 @2 6; field t12 @3 6; field t0 @4 6; call t0 @33 0 8; literal t0 @0; primitive t2 @less 12 13; switch 14; case @1; call t0 @17 7; primitive t0 @subtract 11 17; call t12 @23 0 7; call t12 @34 19 8 9 10 18; return 20; otherwise; literal t0 @0; primitive t2 @greater 12 23; switch 24; case @1; call t0 @17 10; primitive t0 @subtract 11 27; call t12 @23 0 10; call t12 @35 7 8 9 29 28; return 30; otherwise; call t45 @36 10; switch 33; case @0; return 7; case @1; field t44 @0 37; field t3 @0 38; field t0 @1 38; call t0 @17 10; primitive t0 @subtract 11 41; call t12 @37 10; call t12 @35 7 39 40 43 42; return 44; end; end
---
residue: 24 Shape.Show.showTo
origin: 13 Shape.Show.showTo
instantiation: instance 0; demanded by 12 at 2
finiteness: none
b017: none
marks: total 1 0 -; pure
signature: t31
body: param t5; param t6; switch 1; case @0; literal t3 @2; primitive t4 @bufferAdd 4 0; return 5; case @1; literal t3 @3; primitive t4 @bufferAdd 8 0; field t1 @0 7; call t4 @38 0 10; literal t3 @4; primitive t4 @bufferAdd 12 0; return 13; end
---
residue: 25 count.fn#1.fn#1
origin: 18 count.fn#1.fn#1
instantiation: instance 0; demanded by 13 at 2
finiteness: none
b017: none
marks: total 6 0 -; pure
signature: t11
body: param t10; literal t0 @0; call t0 @39 1 0; literal t0 @1; primitive t0 @add 2 3; return 4
---
residue: 26 Map.update[Text, Int]
origin: 15 Map.update
instantiation: instance 12; demanded by 13 at 3; k = t3 Text; v = t0 Int
finiteness: k 1 <= 1; v 1 <= 1
b017: given 3; k from argument 0 is Text; v from argument 1 is Int
marks: total 16 0 2; pure
signature: t47
body: param t3; param t11; param t12; switch 2; case @0; construct t12 @0; construct t10 @0; apply t0 1 6; construct t12 @0; literal t0 @1; construct t12 @1 5 0 7 8 9; return 10; case @1; field t12 @0 12; field t3 @1 12; field t0 @2 12; field t12 @3 12; field t0 @4 12; call t0 @33 0 14; literal t0 @0; primitive t2 @less 18 19; switch 20; case @1; call t0 @17 13; primitive t0 @subtract 17 23; call t12 @26 0 1 13; call t12 @34 25 14 15 16 24; return 26; otherwise; literal t0 @0; primitive t2 @greater 18 29; switch 30; case @1; call t0 @17 16; primitive t0 @subtract 17 33; call t12 @26 0 1 16; call t12 @35 13 14 15 35 34; return 36; otherwise; construct t10 @1 15; apply t0 1 39; construct t12 @1 13 0 40 16 17; return 41; end
---
residue: 27 Map.locate[Text, Int]
origin: 34 Map.locate
instantiation: instance 13; demanded by 18 at 2; k = t3 Text; v = t0 Int
finiteness: k 1 <= 1; v 1 <= 1
b017: given 2; k from argument 0 is Text; v from argument 1 is Int
marks: total 25 0 1; pure
signature: t29
body: param t3; param t12; switch 1; case @0; construct t12 @0; return 4; case @1; field t12 @0 6; field t3 @1 6; field t12 @3 6; call t0 @33 0 8; literal t0 @0; primitive t2 @less 10 11; switch 12; case @1; call t12 @27 0 7; return 15; otherwise; literal t0 @0; primitive t2 @greater 10 18; switch 19; case @1; call t12 @27 0 9; return 22; otherwise; return 1; end
---
residue: 28 Map.isEmpty[Text, Int]
origin: 33 Map.isEmpty
instantiation: instance 14; demanded by 18 at 3; k = t3 Text; v = t0 Int
finiteness: k 1 <= 1; v 1 <= 1
b017: given 1; k from argument 0 is Text; v from argument 0 is Int
marks: total 26 0 -; pure
signature: t19
body: param t12; switch 0; case @0; construct t2 @1; return 3; case @1; construct t2 @0; return 6; end
---
residue: 29 Map.keys.fn#1[Text, Int]
origin: 36 Map.keys.fn#1
instantiation: instance 8; demanded by 20 at 1; k = t3 Text; v = t0 Int
finiteness: k 1 <= 1; v 1 <= 1
b017: given 0; k from result is Text; v from result is Int
marks: total 31 0 -; pure
signature: t41
body: param t3; param t0; return 0
---
residue: 30 Map.listOnto[Text, Int, Text]
origin: 35 Map.listOnto
instantiation: instance 15; demanded by 20 at 3; k = t3 Text; v = t0 Int; a = t3 Text
finiteness: k 1 <= 1; v 1 <= 1; a 1 <= 1
b017: given 3; k from argument 0 is Text; v from argument 0 is Int; a from argument 0 is Text
marks: total 32 0 1; pure
signature: t50
body: param t41; param t12; param t15; switch 1; case @0; return 2; case @1; field t12 @0 6; field t3 @1 6; field t0 @2 6; field t12 @3 6; apply t40 0 8; apply t3 11 9; call t15 @30 0 10 2; construct t15 @1 12 13; call t15 @30 0 7 14; return 15; end
---
residue: 31 Map.values.fn#1[Text, Int]
origin: 37 Map.values.fn#1
instantiation: instance 9; demanded by 21 at 1; k = t3 Text; v = t0 Int
finiteness: k 1 <= 1; v 1 <= 1
b017: given 0; k from result is Text; v from result is Int
marks: total 35 0 -; pure
signature: t43
body: param t3; param t0; return 1
---
residue: 32 Map.listOnto[Text, Int, Int]
origin: 35 Map.listOnto
instantiation: instance 16; demanded by 21 at 3; k = t3 Text; v = t0 Int; a = t0 Int
finiteness: k 1 <= 1; v 1 <= 1; a 1 <= 1
b017: given 3; k from argument 0 is Text; v from argument 0 is Int; a from argument 0 is Int
marks: total 36 0 1; pure
signature: t53
body: param t43; param t12; param t24; switch 1; case @0; return 2; case @1; field t12 @0 6; field t3 @1 6; field t0 @2 6; field t12 @3 6; apply t42 0 8; apply t0 11 9; call t24 @32 0 10 2; construct t24 @1 12 13; call t24 @32 0 7 14; return 15; end
---
residue: 33 Prelude.Text.Ord.compare
origin: 19 Prelude.Text.Ord.compare
instantiation: instance 0; demanded by 22 at 16
finiteness: none
b017: none
marks: total 7 0 -; pure
signature: t33
body: param t3; param t3; primitive t0 @textCompare 0 1; return 2
---
residue: 34 Map.withLeft[Text, Int]
origin: 31 Map.withLeft
instantiation: instance 17; demanded by 22 at 24; k = t3 Text; v = t0 Int
finiteness: k 1 <= 1; v 1 <= 1
b017: given 5; k from argument 0 is Text; v from argument 0 is Int
marks: total 14 0 -; pure
signature: t58
body: param t12; param t3; param t0; param t12; param t0; call t0 @17 0; primitive t0 @add 5 4; construct t12 @1 0 1 2 3 6; literal t0 @1; primitive t0 @subtract 4 8; call t12 @40 7 5 9; return 10
---
residue: 35 Map.withRight[Text, Int]
origin: 32 Map.withRight
instantiation: instance 18; demanded by 22 at 34; k = t3 Text; v = t0 Int
finiteness: k 1 <= 1; v 1 <= 1
b017: given 5; k from argument 0 is Text; v from argument 0 is Int
marks: total 15 0 -; pure
signature: t58
body: param t12; param t3; param t0; param t12; param t0; call t0 @17 3; primitive t0 @add 5 4; construct t12 @1 0 1 2 3 6; literal t0 @1; primitive t0 @subtract 4 8; call t12 @40 7 5 9; return 10
---
residue: 36 Map.first[Text, Int]
origin: 38 Map.first
instantiation: instance 19; demanded by 23 at 33; k = t3 Text; v = t0 Int
finiteness: k 1 <= 1; v 1 <= 1
b017: given 1; k from argument 0 is Text; v from argument 0 is Int
marks: total 41 0 0; pure
signature: t59
body: param t12; switch 0; case @0; construct t45 @0; return 3; case @1; field t12 @0 5; field t3 @1 5; field t0 @2 5; call t2 @28 6; switch 9; case @1; construct t44 @0 7 8; construct t45 @1 12; return 13; otherwise; call t45 @36 6; return 16; end
---
residue: 37 Map.removeFirst[Text, Int]
origin: 39 Map.removeFirst
instantiation: instance 20; demanded by 23 at 43; k = t3 Text; v = t0 Int
finiteness: k 1 <= 1; v 1 <= 1
b017: given 1; k from argument 0 is Text; v from argument 0 is Int
marks: total 42 0 0; pure
signature: t26
body: param t12; switch 0; case @0; construct t12 @0; return 3; case @1; field t12 @0 5; field t3 @1 5; field t0 @2 5; field t12 @3 5; field t0 @4 5; call t0 @17 6; primitive t0 @subtract 10 11; call t2 @28 6; switch 13; case @1; return 9; otherwise; call t12 @37 6; call t12 @34 18 7 8 9 12; return 19; end
---
residue: 38 Prelude.Float.Show.showTo
origin: 30 Prelude.Float.Show.showTo
instantiation: instance 0; demanded by 24 at 11
finiteness: none
b017: none
marks: total 0 0 -; pure
signature: t37
body: param t5; param t1; primitive t4 @bufferAddFloat 1 0; return 2
---
residue: 39 Prelude.withDefault[Int]
origin: 16 Prelude.withDefault
instantiation: instance 21; demanded by 25 at 2; a = t0 Int
finiteness: a 1 <= 1
b017: given 2; a from argument 0 is Int
marks: total 5 0 -; pure
signature: t60
body: param t0; param t10; switch 1; case @0; return 0; case @1; field t0 @0 5; return 6; end
---
residue: 40 Map.balance[Text, Int]
origin: 40 Map.balance
instantiation: instance 22; demanded by 34 at 10; k = t3 Text; v = t0 Int
finiteness: k 1 <= 1; v 1 <= 1
b017: given 3; k from argument 0 is Text; v from argument 0 is Int
marks: total 13 0 -; pure
signature: t62
body: param t12; param t0; param t0; block t4; block t4; literal t0 @5; primitive t0 @multiply 5 2; primitive t2 @greater 1 6; switch 7; case @1; exit 4; otherwise; literal t0 @5; primitive t0 @multiply 12 1; primitive t2 @greater 2 13; switch 14; case @0; exit 3; otherwise; exit 4; join t4; primitive t0 @add 1 2; literal t0 @1; primitive t2 @greater 21 22; switch 23; case @0; exit 3; otherwise; call t12 @41 0; return 28; join t4; return 0
---
residue: 41 Map.rotate[Text, Int]
origin: 41 Map.rotate
instantiation: instance 23; demanded by 40 at 28; k = t3 Text; v = t0 Int
finiteness: k 1 <= 1; v 1 <= 1
b017: given 1; k from argument 0 is Text; v from argument 0 is Int
marks: total 12 0 -; pure
signature: t26
body: param t12; switch 0; case @0; construct t12 @0; return 3; case @1; field t12 @0 5; field t3 @1 5; field t0 @2 5; field t12 @3 5; call t0 @17 6; call t0 @17 9; primitive t2 @less 10 11; switch 12; case @1; call t12 @42 6 7 8 9; return 15; otherwise; call t12 @43 6 7 8 9; return 18; end
---
residue: 42 Map.rotateLeft[Text, Int]
origin: 42 Map.rotateLeft
instantiation: instance 24; demanded by 41 at 15; k = t3 Text; v = t0 Int
finiteness: k 1 <= 1; v 1 <= 1
b017: given 4; k from argument 0 is Text; v from argument 0 is Int
marks: total 10 0 -; pure
signature: t63
body: param t12; param t3; param t0; param t12; switch 3; case @0; call t12 @44 0 1 2 3; return 6; case @1; field t12 @0 8; field t3 @1 8; field t0 @2 8; field t12 @3 8; block t4; switch 9; case @1; field t12 @0 15; field t3 @1 15; field t0 @2 15; field t12 @3 15; field t0 @4 15; literal t0 @6; call t0 @17 12; primitive t0 @multiply 21 22; primitive t2 @atLeast 20 23; switch 24; case @1; call t12 @44 0 1 2 16; call t12 @44 19 10 11 12; call t12 @44 27 17 18 28; return 29; otherwise; exit 13; otherwise; exit 13; join t4; call t12 @44 0 1 2 9; call t12 @44 36 10 11 12; return 37; end
---
residue: 43 Map.rotateRight[Text, Int]
origin: 43 Map.rotateRight
instantiation: instance 25; demanded by 41 at 18; k = t3 Text; v = t0 Int
finiteness: k 1 <= 1; v 1 <= 1
b017: given 4; k from argument 0 is Text; v from argument 0 is Int
marks: total 11 0 -; pure
signature: t63
body: param t12; param t3; param t0; param t12; switch 0; case @0; call t12 @44 0 1 2 3; return 6; case @1; field t12 @0 8; field t3 @1 8; field t0 @2 8; field t12 @3 8; block t4; switch 12; case @1; field t12 @0 15; field t3 @1 15; field t0 @2 15; field t12 @3 15; field t0 @4 15; literal t0 @6; call t0 @17 9; primitive t0 @multiply 21 22; primitive t2 @atLeast 20 23; switch 24; case @1; call t12 @44 9 10 11 16; call t12 @44 19 1 2 3; call t12 @44 27 17 18 28; return 29; otherwise; exit 13; otherwise; exit 13; join t4; call t12 @44 12 1 2 3; call t12 @44 9 10 11 36; return 37; end
---
residue: 44 Map.node[Text, Int]
origin: 44 Map.node
instantiation: instance 26; demanded by 42 at 6; k = t3 Text; v = t0 Int
finiteness: k 1 <= 1; v 1 <= 1
b017: given 4; k from argument 0 is Text; v from argument 0 is Int
marks: total 9 0 -; pure
signature: t63
body: param t12; param t3; param t0; param t12; call t0 @17 0; call t0 @17 3; primitive t0 @add 4 5; literal t0 @1; primitive t0 @add 6 7; construct t12 @1 0 1 2 3 8; return 9
---
variant: 45 count{}
plain: 2
callbacks: none
demanded: none
from: 0 2 3 4
body: param t15; call t12 @14; call t12 @46 1 0; return 2
---
variant: 46 Prelude.fold[Map(Text, Int), Text]{0=count.fn#1/0}
plain: 15
callbacks: 0 13 0
demanded: by 45 at 2
from: 1 2 3 4 5 6 7 8 10 11 12 13
body: param t12; param t15; switch 1; case @0; return 0; case @1; field t3 @0 5; field t15 @1 5; call t12 @13 0 6; call t12 @46 8 7; return 9; end
---
variant: 47 Map.keys[Text, Int]{}
plain: 20
callbacks: none
demanded: none
from: 0 2 3 4
body: param t12; construct t15 @0; call t15 @48 0 1; return 2
---
variant: 48 Map.listOnto[Text, Int, Text]{0=Map.keys.fn#1[Text, Int]/0}
plain: 30
callbacks: 0 29 0
demanded: by 47 at 2
from: 1 2 3 4 5 6 7 8 9 10 12 13 14 15 16 17
body: param t12; param t15; switch 0; case @0; return 1; case @1; field t12 @0 5; field t3 @1 5; field t0 @2 5; field t12 @3 5; call t3 @29 7 8; call t15 @48 9 1; construct t15 @1 10 11; call t15 @48 6 12; return 13; end
---
variant: 49 Map.values[Text, Int]{}
plain: 21
callbacks: none
demanded: none
from: 0 2 3 4
body: param t12; construct t24 @0; call t24 @50 0 1; return 2
---
variant: 50 Map.listOnto[Text, Int, Int]{0=Map.values.fn#1[Text, Int]/0}
plain: 32
callbacks: 0 31 0
demanded: by 49 at 2
from: 1 2 3 4 5 6 7 8 9 10 12 13 14 15 16 17
body: param t12; param t24; switch 0; case @0; return 1; case @1; field t12 @0 5; field t3 @1 5; field t0 @2 5; field t12 @3 5; call t0 @31 7 8; call t24 @50 9 1; construct t24 @1 10 11; call t24 @50 6 12; return 13; end
---
variant: 51 count.fn#1{}
plain: 13
callbacks: none
demanded: none
from: 0 1 3 4
body: param t12; param t3; call t12 @52 1 0; return 2
---
variant: 52 Map.update[Text, Int]{1=count.fn#1.fn#1/0}
plain: 26
callbacks: 1 25 0
demanded: by 51 at 2
from: 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35 36 37 38 39 40 41 42 43
body: param t3; param t12; switch 1; case @0; construct t12 @0; construct t10 @0; call t0 @25 5; construct t12 @0; literal t0 @1; construct t12 @1 4 0 6 7 8; return 9; case @1; field t12 @0 11; field t3 @1 11; field t0 @2 11; field t12 @3 11; field t0 @4 11; call t0 @33 0 13; literal t0 @0; primitive t2 @less 17 18; switch 19; case @1; call t0 @17 12; primitive t0 @subtract 16 22; call t12 @52 0 12; call t12 @34 24 13 14 15 23; return 25; otherwise; literal t0 @0; primitive t2 @greater 17 28; switch 29; case @1; call t0 @17 15; primitive t0 @subtract 16 32; call t12 @52 0 15; call t12 @35 12 13 14 34 33; return 35; otherwise; construct t10 @1 14; call t0 @25 38; construct t12 @1 12 0 39 15 16; return 40; end
---
sets: |
  0 Prelude.show 12
  1 Prelude.fold 15
  2 Map.update 26
  3 Prelude.withDefault 39
  4 Map.empty 14
  5 Prelude.id 16
  6 Map.size 17
  7 Map.has 18
  8 Map.get 19
  9 Map.keys 20
  10 Map.values 21
  11 Map.insert 22
  12 Map.remove 23
  13 Map.withLeft 34
  14 Map.withRight 35
  15 Map.isEmpty 28
  16 Map.locate 27
  17 Map.listOnto 30 32
  18 Map.keys.fn#1 29
  19 Map.values.fn#1 31
  20 Map.first 36
  21 Map.removeFirst 37
  22 Map.balance 40
  23 Map.rotate 41
  24 Map.rotateLeft 42
  25 Map.rotateRight 43
  26 Map.node 44
inert: types 0 1 2 3 4 6 8 10 12 15 24 44 45
parallel: kinds
end: 53
