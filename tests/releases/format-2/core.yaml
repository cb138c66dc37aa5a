---
monocert: 2
kind: core
---
files: |
  0 main.mc
  1 subject.mc
  2 %3Clibrary%3E/prelude.mc
  3 %3Clibrary%3E/Chan.mc
  4 %3Clibrary%3E/Go.mc
  5 %3Clibrary%3E/Task.mc
  6 %3Clibrary%3E/Vec.mc
  7 %3Clibrary%3E/HashMap.mc
  8 %3Clibrary%3E/Json.mc
  9 %3Clibrary%3E/Text.mc
  10 %3Clibrary%3E/Char.mc
  11 %3Clibrary%3E/Result.mc
  12 %3Clibrary%3E/List.mc
  13 %3Clibrary%3E/Int.mc
literals: |
  0 int 1
  1 int 3
  2 int 0
  3 int 10
  4 float 3ff8000000000000
  5 float 4008000000000000
  6 text a
  7 float 4000000000000000
  8 text b
  9 int 2
  10 float 3fe0000000000000
  11 int 7
  12 text x%0A
  13 text %20
  14 int 4
  15 text %EF%BB%BF
  16 text the%20end
  17 text https%3A//a.test/x
  18 text b.test
  19 text ftp
  20 text c.test
  21 char 99
  22 float 4004000000000000
  23 int 5
  24 char 97
  25 char 98
  26 text key
  27 text
  28 text %28
  29 text %2C%20
  30 text %29
  31 text %5B
  32 text %22
  33 text %7B%22id%22%3A
  34 text %2C%22tags%22%3A
  35 text %2C%22note%22%3A
  36 text %7D
  37 text id
  38 text tags
  39 text note
  40 text Ok%28
  41 text Err%28
  42 text Order%28id%3A%20
  43 text %2C%20tags%3A%20
  44 text %2C%20note%3A%20
  45 text true
  46 text false
  47 int 8
  48 int 61
  49 int 32
  50 char 95
  51 text %3A%20
  52 text there%20is%20no%20such%20constructor
  53 text %5D
  54 text .
  55 text %0A
  56 text %20%28line%20
  57 text %2C%20column%20
  58 char 45
  59 char 46
  60 char 34
  61 char 91
  62 char 123
  63 text a%20string
  64 text an%20array
  65 text an%20object
  66 text expected%20
  67 text %2C%20found%20
  68 int 192
  69 int 128
  70 char 36
  71 text %5C%24
  72 char 93
  73 text null
  74 text a%20value
  75 char 125
  76 char 44
  77 text %27%2C%27%20or%20%27%7D%27
  78 text the%20key%20is%20missing
  79 text an%20integer
  80 text a%2064-bit%20integer%20without%20a%20point%20or%20an%20exponent
  81 text None
  82 text Some%28
  83 int -4294967296
  84 int 13
  85 int 9
  86 char 48
  87 char 57
  88 int 100
  89 text ...
  90 text %27
  91 char 39
  92 char 92
  93 text %5C
  94 int 127
  95 int 159
  96 char 10
  97 char 9
  98 char 13
  99 char 0
  100 text %5Cn
  101 text %5Ct
  102 text %5Cr
  103 text %5C0
  104 text %5Cu%7B
  105 int 16
  106 text 0123456789ABCDEF
  107 int 15
  108 text %27%2C%27%20or%20%27%5D%27
  109 char 101
  110 char 43
  111 text the%20number%20lacks%20a%20digit
  112 int 1000
  113 text arrays%20and%20objects%20nest%20more%20than%201%2C000%20deep
  114 text a%20key
  115 char 58
  116 text %27%3A%27
  117 int 18
  118 int 4294967295
  119 int 224
  120 int 240
  121 text this%20is%20no%20escape%20of%20JSON
  122 char 31
  123 text a%20control%20character%20in%20a%20string%20must%20be%20escaped
  124 text the%20string%20is%20not%20closed
  125 int 31
  126 text a%20HashMap%20has%20too%20many%20entries
  127 int 64
  128 char 110
  129 char 114
  130 char 116
  131 char 102
  132 char 47
  133 char 8
  134 char 12
  135 int 6
  136 int 55296
  137 int 56319
  138 int 56320
  139 int 57343
  140 int 65536
  141 int 12
  142 int 36
  143 char 117
  144 int -9223372036854775808
  145 int 9223372036854775807
  146 char 122
  147 char 65
  148 char 90
traits: |
  0 Eq equal
  1 Ord compare
  2 Hash hash
  3 Show showTo
  4 subject.Size size twin unused
  5 Layers outer inner
  6 Json.Encode encodeTo
  7 Json.Decode decodeFrom
scopes: |
  0 0;;
  1 0; a;
  2 0; a;
  3 0; a e;
  4 0; a; 3 0
  5 0; a;
  6 0; a;
  7 0; a;
  8 0; a b;
  9 0; a b;
  10 0; a b;
  11 0; a b;
  12 0; a;
  13 0; a;
  14 0; a;
  15 0; a;
  16 0; a; 4 0
  17 0; a;
  18 0; a b;
  19 0; a;
  20 0; a; 3 0
  21 0; a;
  22 0; a;
  23 0; a;
  24 0; a;
  25 0; a b;
  26 0; k v;
  27 0; k v;
  28 0; k v;
  29 0; k v; 2 0 0 0
  30 0; a; 6 0
  31 0; a; 7 0
  32 0; a; 6 0
  33 0; a; 7 0
  34 0; a; 6 0
  35 0; a; 7 0
  36 0; a b;
  37 0; a b c d; 3 0 3 1 3 2 3 3
  38 0; a b; 3 0 3 1
  39 0; a b; 2 0 2 1 0 0 0 1
  40 0; a b; 0 0 0 1
  41 0; a e; 3 0 3 1
  42 0; a; 3 0
  43 0; a b c; 3 0 3 1 3 2
  44 0; a; 7 0
  45 0; a; 7 0
  46 0; a;
  47 0; a;
  48 0; k v a;
  49 0; k v;
  50 0; k v; 2 0 0 0
  51 0; a;
  52 0; a b;
  53 0; a b;
  54 0; a; 1 0 0 0
  55 0; a;
  56 0; b;
  57 0; e d a;
  58 0; a;
  59 0; a;
  60 0; b a; 7 1
  61 0; a;
  62 0; b a;
  63 0; a; 6 0
  64 0; a; 3 0
  65 0; k; 2 0 0 0
  66 0; k v; 0 0
  67 0; k v; 0 0
  68 0; a;
  69 0; a;
  70 0; a;
  71 0; k v;
  72 0; k v; 0 0
  73 0; k v;
  74 0; a;
  75 0; k v;
  76 0; a;
extern_types: |
  0 Go.Error 4:7:17 literal error
  1 Go.Any 4:10:17 literal any
  2 Go.Complex 4:13:17 literal complex128
  3 go%3A*net/url.URL 0:18:11 pointer net/url URL
  4 go%3Aio.Writer 0:21:14 value io Writer
types: |
  0 Int
  1 Float
  2 Bool
  3 Char
  4 Byte
  5 Text
  6 Unit
  7 Buffer
  8 variable 1 0
  9 data 0 8
  10 variable 2 0
  11 variable 3 0
  12 variable 3 1
  13 variable 5 0
  14 arrow 0 0
  15 data 0 5
  16 data 1 5
  17 variable 17 0
  18 variable 22 0
  19 Chan 18
  20 variable 26 0
  21 variable 26 1
  22 data 9 20 21
  23 Vec 22
  24 data 10
  25 Ref 24
  26 variable 27 0
  27 variable 27 1
  28 Vec 0
  29 data 12
  30 Ref 29
  31 data 13
  32 extern 3
  33 extern 0
  34 data 2 32 33
  35 Vec 4
  36 data 2 0 33
  37 arrow 35 36
  38 extern 4
  39 data 0 0
  40 data 6 0
  41 variable 19 0
  42 data 6 41
  43 tuple 0 0 0 1
  44 variable 37 0
  45 variable 37 1
  46 variable 37 2
  47 variable 37 3
  48 tuple 44 45 46 47
  49 tuple 5 0
  50 tuple 49 1
  51 data 0 50
  52 data 8 49 1
  53 variable 39 0
  54 variable 39 1
  55 tuple 53 54
  56 variable 40 0
  57 variable 40 1
  58 tuple 56 57
  59 variable 4 0
  60 data 0 59
  61 variable 38 0
  62 variable 38 1
  63 tuple 61 62
  64 data 5
  65 data 2 64 5
  66 variable 41 0
  67 variable 41 1
  68 data 2 66 67
  69 data 2 5 33
  70 tuple 0 2 1
  71 variable 43 0
  72 variable 43 1
  73 variable 43 2
  74 tuple 71 72 73
  75 arrow 5 6
  76 variable 20 0
  77 arrow 76 5
  78 variable 18 0
  79 variable 18 1
  80 arrow 79 14
  81 arrow 78 80
  82 Ref 0
  83 arrow 0 6
  84 arrow 0 83
  85 arrow 82 84
  86 variable 28 0
  87 variable 28 1
  88 tuple 86 87
  89 arrow 87 88
  90 arrow 86 89
  91 data 8 86 87
  92 data 9 86 87
  93 Vec 92
  94 data 0 88
  95 arrow 91 94
  96 variable 29 0
  97 variable 29 1
  98 data 8 96 97
  99 tuple 96 97
  100 data 0 99
  101 arrow 100 6
  102 arrow 98 101
  103 arrow 100 98
  104 variable 34 0
  105 arrow 104 5
  106 data 11
  107 variable 35 0
  108 data 2 107 31
  109 data 2 107 5
  110 arrow 5 109
  111 arrow 82 37
  112 variable 36 0
  113 variable 36 1
  114 arrow 112 113
  115 data 0 112
  116 data 7 113
  117 arrow 116 113
  118 Chan 6
  119 data 0 116
  120 data 0 113
  121 arrow 115 120
  122 arrow 114 121
  123 arrow 0 122
  124 arrow 0 14
  125 arrow 0 124
  126 tuple 2 0
  127 tuple 0 5
  128 tuple 0 1
  129 tuple 2 6
  130 tuple 0 0 0 0
  131 tuple 130 130 130 130
  132 tuple 131 131 131 131
  133 tuple 132 132 132 132
  134 data 3 0
  135 data 3 134
  136 variable 16 0
  137 data 3 136
  138 Chan 0
  139 data 4
  140 tuple 39 0
  141 data 6 42
  142 arrow 42 0
  143 arrow 48 6
  144 arrow 7 143
  145 arrow 7 83
  146 arrow 1 6
  147 arrow 7 146
  148 arrow 55 0
  149 arrow 5 0
  150 arrow 5 2
  151 arrow 5 150
  152 arrow 0 2
  153 arrow 0 152
  154 arrow 58 2
  155 arrow 58 154
  156 arrow 60 6
  157 arrow 7 156
  158 arrow 63 6
  159 arrow 7 158
  160 arrow 7 75
  161 variable 32 0
  162 data 0 161
  163 variable 30 0
  164 data 1 163
  165 arrow 64 6
  166 arrow 7 165
  167 data 1 0
  168 Ref 167
  169 data 1 15
  170 Ref 169
  171 data 1 16
  172 Ref 171
  173 data 2 6 31
  174 variable 33 0
  175 data 0 174
  176 variable 31 0
  177 data 1 176
  178 arrow 5 173
  179 arrow 172 178
  180 arrow 170 179
  181 arrow 168 180
  182 arrow 106 181
  183 data 2 64 31
  184 data 2 0 31
  185 data 2 15 31
  186 data 2 16 31
  187 arrow 106 183
  188 arrow 68 6
  189 arrow 7 188
  190 variable 42 0
  191 data 1 190
  192 arrow 33 6
  193 arrow 7 192
  194 arrow 74 6
  195 arrow 7 194
  196 arrow 2 6
  197 arrow 7 196
  198 variable 48 0
  199 variable 48 1
  200 variable 48 2
  201 arrow 199 200
  202 arrow 198 201
  203 data 9 198 199
  204 Vec 203
  205 data 0 200
  206 arrow 204 205
  207 arrow 0 206
  208 arrow 202 207
  209 variable 49 0
  210 variable 49 1
  211 data 9 209 210
  212 Vec 211
  213 data 8 209 210
  214 variable 50 0
  215 variable 50 1
  216 data 8 214 215
  217 arrow 216 6
  218 arrow 215 217
  219 arrow 214 218
  220 arrow 5 106
  221 variable 51 0
  222 data 1 221
  223 arrow 222 221
  224 arrow 221 223
  225 arrow 5 16
  226 arrow 5 225
  227 arrow 106 0
  228 arrow 3 2
  229 arrow 31 5
  230 arrow 5 229
  231 arrow 106 5
  232 arrow 31 231
  233 tuple 3 0
  234 data 1 233
  235 arrow 106 31
  236 arrow 5 235
  237 variable 52 0
  238 variable 52 1
  239 arrow 237 238
  240 data 0 237
  241 data 0 238
  242 arrow 240 241
  243 arrow 239 242
  244 variable 24 0
  245 data 7 244
  246 Chan 244
  247 Vec 244
  248 arrow 245 244
  249 variable 53 0
  250 variable 53 1
  251 arrow 249 250
  252 data 1 6
  253 arrow 6 250
  254 arrow 118 253
  255 arrow 249 254
  256 arrow 251 255
  257 data 0 249
  258 data 7 250
  259 data 0 258
  260 Chan 250
  261 arrow 257 259
  262 arrow 251 261
  263 arrow 118 262
  264 variable 54 0
  265 arrow 264 264
  266 arrow 264 265
  267 variable 8 0
  268 variable 8 1
  269 tuple 268 267
  270 arrow 268 269
  271 arrow 267 270
  272 variable 9 0
  273 variable 9 1
  274 arrow 273 272
  275 arrow 272 274
  276 variable 11 1
  277 variable 11 0
  278 tuple 277 276
  279 arrow 277 278
  280 arrow 276 279
  281 arrow 276 278
  282 arrow 277 281
  283 variable 15 0
  284 tuple 283 283 283 283
  285 arrow 283 284
  286 variable 12 0
  287 arrow 286 286
  288 arrow 14 287
  289 variable 10 0
  290 variable 10 1
  291 arrow 289 290
  292 arrow 291 291
  293 variable 7 0
  294 arrow 293 293
  295 arrow 293 294
  296 arrow 6 28
  297 arrow 138 296
  298 arrow 82 14
  299 arrow 6 14
  300 arrow 82 299
  301 Chan 28
  302 data 7 28
  303 Chan 14
  304 data 7 14
  305 arrow 138 0
  306 arrow 82 305
  307 arrow 124 124
  308 arrow 139 0
  309 arrow 39 14
  310 variable 25 0
  311 variable 25 1
  312 tuple 310 311
  313 arrow 312 311
  314 variable 13 0
  315 data 0 314
  316 arrow 315 2
  317 arrow 2 0
  318 arrow 2 2
  319 arrow 137 0
  320 arrow 137 137
  321 variable 64 0
  322 data 0 321
  323 arrow 322 6
  324 arrow 5 323
  325 arrow 7 324
  326 arrow 7 6
  327 arrow 5 326
  328 arrow 0 327
  329 arrow 161 3
  330 arrow 3 329
  331 arrow 162 6
  332 arrow 7 331
  333 arrow 164 6
  334 arrow 7 333
  335 variable 44 0
  336 data 1 335
  337 Ref 336
  338 data 2 335 31
  339 arrow 106 173
  340 arrow 337 339
  341 arrow 6 173
  342 arrow 106 341
  343 arrow 106 178
  344 data 2 5 31
  345 tuple 5 106
  346 data 1 345
  347 Ref 346
  348 data 2 173 2
  349 arrow 347 348
  350 arrow 178 349
  351 arrow 106 350
  352 arrow 178 339
  353 arrow 31 31
  354 arrow 5 353
  355 variable 45 0
  356 data 1 355
  357 Ref 356
  358 data 2 355 31
  359 arrow 357 358
  360 arrow 5 359
  361 arrow 106 184
  362 arrow 174 175
  363 arrow 175 362
  364 data 2 175 31
  365 arrow 106 364
  366 arrow 106 344
  367 data 2 177 31
  368 data 2 176 31
  369 arrow 106 367
  370 arrow 191 6
  371 arrow 7 370
  372 variable 65 0
  373 arrow 372 0
  374 variable 66 0
  375 variable 66 1
  376 data 8 374 375
  377 data 9 374 375
  378 Vec 377
  379 arrow 376 6
  380 arrow 375 379
  381 arrow 374 380
  382 arrow 0 381
  383 arrow 0 382
  384 variable 67 0
  385 variable 67 1
  386 data 8 384 385
  387 data 9 384 385
  388 Vec 387
  389 arrow 384 14
  390 arrow 386 389
  391 arrow 0 390
  392 arrow 28 391
  393 arrow 386 0
  394 arrow 0 393
  395 arrow 384 394
  396 arrow 0 227
  397 arrow 228 150
  398 arrow 5 5
  399 arrow 0 15
  400 arrow 0 399
  401 arrow 5 400
  402 arrow 5 401
  403 arrow 0 402
  404 arrow 5 15
  405 arrow 5 404
  406 arrow 0 398
  407 arrow 0 406
  408 variable 68 0
  409 data 1 408
  410 arrow 408 409
  411 arrow 409 410
  412 data 0 408
  413 arrow 412 409
  414 variable 21 0
  415 data 0 414
  416 arrow 415 0
  417 arrow 0 149
  418 arrow 228 417
  419 arrow 5 234
  420 arrow 0 419
  421 arrow 3 6
  422 arrow 7 421
  423 variable 69 0
  424 Chan 423
  425 Vec 423
  426 data 1 423
  427 arrow 424 426
  428 variable 6 0
  429 arrow 428 428
  430 variable 23 0
  431 data 0 430
  432 Vec 430
  433 arrow 431 432
  434 arrow 6 0
  435 arrow 139 434
  436 arrow 14 434
  437 arrow 6 139
  438 data 7 0
  439 arrow 82 434
  440 Chan 139
  441 data 7 139
  442 arrow 14 0
  443 arrow 139 442
  444 arrow 28 0
  445 arrow 39 0
  446 variable 14 0
  447 data 0 446
  448 arrow 447 2
  449 arrow 3 326
  450 arrow 3 449
  451 arrow 3 450
  452 variable 62 0
  453 variable 62 1
  454 arrow 453 452
  455 arrow 452 454
  456 data 0 453
  457 arrow 456 452
  458 arrow 452 457
  459 arrow 455 458
  460 variable 63 0
  461 arrow 460 3
  462 arrow 3 461
  463 arrow 7 462
  464 arrow 6 6
  465 arrow 7 464
  466 arrow 5 366
  467 variable 56 0
  468 data 2 467 31
  469 arrow 467 468
  470 arrow 0 469
  471 arrow 106 470
  472 arrow 469 471
  473 arrow 106 468
  474 arrow 467 473
  475 arrow 469 474
  476 data 2 2 2
  477 arrow 0 476
  478 arrow 0 477
  479 arrow 5 478
  480 arrow 0 479
  481 arrow 106 480
  482 arrow 106 2
  483 arrow 5 482
  484 arrow 5 361
  485 arrow 5 339
  486 arrow 3 485
  487 arrow 3 482
  488 variable 55 0
  489 data 2 488 31
  490 arrow 106 489
  491 arrow 5 490
  492 variable 57 0
  493 variable 57 1
  494 arrow 492 493
  495 variable 57 2
  496 data 2 495 492
  497 data 2 495 493
  498 arrow 496 497
  499 arrow 494 498
  500 data 2 167 2
  501 arrow 0 500
  502 arrow 0 501
  503 arrow 82 502
  504 arrow 5 503
  505 arrow 5 167
  506 arrow 0 505
  507 arrow 0 506
  508 variable 61 0
  509 data 2 508 31
  510 arrow 106 509
  511 arrow 0 510
  512 arrow 5 511
  513 variable 59 0
  514 data 0 513
  515 arrow 514 514
  516 variable 60 0
  517 variable 60 1
  518 arrow 517 516
  519 arrow 516 518
  520 data 2 517 31
  521 data 2 516 31
  522 arrow 516 521
  523 arrow 106 522
  524 arrow 519 523
  525 arrow 106 521
  526 arrow 516 525
  527 arrow 519 526
  528 variable 71 0
  529 variable 71 1
  530 data 8 528 529
  531 data 9 528 529
  532 Vec 531
  533 arrow 530 531
  534 arrow 0 533
  535 variable 72 0
  536 variable 72 1
  537 data 8 535 536
  538 data 9 535 536
  539 Vec 538
  540 arrow 537 6
  541 arrow 536 540
  542 arrow 535 541
  543 arrow 0 542
  544 arrow 0 543
  545 variable 73 0
  546 variable 73 1
  547 data 8 545 546
  548 arrow 547 28
  549 arrow 106 6
  550 arrow 0 549
  551 variable 46 0
  552 data 0 551
  553 arrow 552 0
  554 arrow 0 553
  555 variable 74 0
  556 Vec 555
  557 data 1 555
  558 arrow 556 557
  559 arrow 0 558
  560 variable 47 0
  561 data 0 560
  562 Vec 560
  563 arrow 562 562
  564 arrow 561 563
  565 arrow 0 564
  566 arrow 7 366
  567 arrow 0 566
  568 variable 58 0
  569 data 2 568 31
  570 arrow 5 569
  571 variable 70 0
  572 data 0 571
  573 arrow 572 572
  574 arrow 572 573
  575 variable 75 0
  576 variable 75 1
  577 data 8 575 576
  578 data 9 575 576
  579 Vec 578
  580 arrow 577 0
  581 arrow 82 83
  582 arrow 28 581
  583 arrow 28 84
  584 arrow 0 583
  585 arrow 82 584
  586 arrow 28 585
  587 arrow 25 6
  588 arrow 0 587
  589 arrow 0 445
  590 arrow 0 167
  591 arrow 0 590
  592 arrow 0 591
  593 arrow 0 592
  594 arrow 2 593
  595 arrow 5 594
  596 variable 76 0
  597 Vec 596
  598 arrow 597 152
  599 arrow 5 502
  600 arrow 82 599
  601 arrow 3 167
  602 arrow 0 601
data: |
  0 List 2:5:10 1; Nil; Cons 8 9
  1 Option 2:8:10 2; None; Some 10
  2 Result 2:11:10 3; Ok 11; Err 12
  3 subject.Box 1:11:6 5; Box item 13 tag 3
  4 subject.Action 1:12:6 0; Action 14
  5 Order 0:5:6 0; Order id 0 tags 15 note 16
  6 Box 0:6:6 17; Box 17
  7 Task 5:5:6 22; Started 19
  8 HashMap 7:15:6 26; Table entries 23 state 25
  9 HashMap.Entry 7:17:6 27; Gap; Entry 26 27
  10 HashMap.State 7:22:6 0; State slots 28 shift 0 gaps 0 oldest 0 closed 0 serials 28
  11 Json.Input 8:32:17 0; Input text 5 cursor 30
  12 Json.Cursor 8:36:6 0; Cursor offset 0 depth 0 wrappers 0
  13 Json.Problem 8:39:17 0; Refused 5; NoSuchCase; InMember 5 31; InElement 0 31
externs: |
  0 go%3Anet/url.Parse 0:18:11 call net/url Parse; 5; 34
  1 go%3Anet/url.URL.Host 0:19:5 write net/url URL Host; 32 5; 6
  2 go%3Aio.Writer 0:21:14 make io Writer Write; 37; 38
  3 go%3Anet/url.URL 0:22:32 make net/url URL Scheme Host; 5 5; 32
  4 go%3Anet/url.URL.String 0:22:71 call net/url URL String; 32; 5
  5 go%3Aio.WriteString 0:22:11 call io WriteString; 38 5; 36
  6 go%3Aio.EOF 0:23:32 read io EOF;; 33
  7 go%3AGo.message 4:58:55 call builtin message; 33; 5
impls: |
  0 5 19 42; 48 49
  1 3 37 48; 57
  2 3 0 0; 58
  3 3 0 1; 59
  4 2 39 55; 60
  5 2 0 5; 61
  6 2 0 0; 62
  7 0 0 5; 63
  8 0 0 0; 64
  9 0 40 58; 65
  10 3 4 60; 66
  11 3 38 63; 67
  12 3 0 5; 68
  13 6 0 64; 69
  14 7 0 64; 70
  15 3 41 68; 71
  16 3 0 64; 72
  17 3 0 33; 73
  18 3 43 74; 74
  19 3 0 2; 75
  20 1 0 0; 93
  21 4 0 2; 30 31 32
  22 4 16 137; 33 34 35
  23 4 0 0; 27 28 29
  24 6 0 0; 99
  25 6 32 162; 100
  26 6 0 5; 101
  27 6 30 164; 102
  28 7 0 0; 107
  29 7 33 175; 108
  30 7 0 5; 109
  31 7 31 177; 110
  32 3 42 191; 112
  33 3 0 3; 133
  34 6 0 6; 147
evidence: |
  0 impl 40 0
  1 impl 0 2
  2 impl 1 3
  3 impl 43 1 1 1 1 2
  4 impl 5 5
  5 impl 0 6
  6 impl 5 7
  7 impl 0 8
  8 impl 49 4 4 5 6 7
  9 impl 49 9 6 7
  10 impl 5 12
  11 impl 49 11 10 1
  12 impl 50 11 11 2
  13 impl 51 10 12
  14 impl 64 13
  15 impl 64 14
  16 impl 64 16
  17 impl 65 15 16 10
  18 impl 33 17
  19 impl 69 15 10 18
  20 impl 39 10 1
  21 impl 2 19
  22 impl 70 18 1 21 2
  23 bound 76 0
  24 bound 96 0
  25 bound 96 1
  26 bound 104 0
  27 bound 107 0
  28 impl 0 20
  29 impl 2 21
  30 impl 0 23
  31 impl 134 22 30
  32 impl 135 22 31
  33 impl 141 0
  34 bound 44 0
  35 bound 45 1
  36 bound 46 2
  37 bound 47 3
  38 bound 53 0
  39 bound 54 1
  40 bound 56 0
  41 bound 57 1
  42 bound 59 0
  43 bound 61 0
  44 bound 62 1
  45 impl 0 24
  46 impl 5 26
  47 impl 15 25 46
  48 impl 16 27 46
  49 impl 0 28
  50 impl 5 30
  51 impl 15 29 50
  52 impl 16 31 50
  53 bound 66 0
  54 bound 67 1
  55 impl 15 10 10
  56 impl 16 32 10
  57 bound 71 0
  58 bound 72 1
  59 bound 73 2
  60 bound 214 0
  61 bound 214 1
  62 impl 3 33
  63 bound 264 0
  64 bound 136 0
  65 bound 321 0
  66 bound 161 0
  67 impl 6 34
  68 bound 163 0
  69 bound 335 0
  70 bound 355 0
  71 bound 174 0
  72 bound 176 0
  73 bound 190 0
  74 bound 372 0
  75 bound 374 0
  76 bound 384 0
  77 bound 460 0
  78 bound 517 0
  79 bound 535 0
uses: |
  0 definition 44; 0 2;;
  1 method 0 0
  2 definition 45;;;
  3 definition 51; 43; 3;
  4 definition 50;;;
  5 definition 53; 49 1; 8 9;
  6 definition 52; 49 1;;
  7 definition 51; 51; 13;
  8 definition 54; 64; 14;
  9 definition 55; 64; 15;
  10 definition 51; 65; 17;
  11 definition 46;;;
  12 definition 51; 69; 19;
  13 definition 56; 0 0;;
  14 definition 51; 39; 20;
  15 definition 26;;;
  16 definition 51; 70; 22;
  17 method 0 23
  18 definition 44; 79 78;;
  19 definition 76;;;
  20 definition 78; 86 87;;
  21 definition 77; 86 87 88;;
  22 definition 80; 96 97; 24 25;
  23 definition 81; 96 97; 24 25;
  24 definition 79; 96 97;;
  25 method 0 26
  26 definition 84;;;
  27 definition 83; 5;;
  28 definition 82;;;
  29 method 0 27
  30 definition 85;;;
  31 definition 87;;;
  32 definition 86;;;
  33 definition 88;;;
  34 definition 51; 33; 18;
  35 definition 90; 113;;
  36 definition 92; 0; 28 7;
  37 definition 91; 112 113;;
  38 definition 89; 116 113;;
  39 definition 2;;;
  40 definition 5; 0 2;;
  41 definition 6; 0 3;;
  42 definition 8; 0 5;;
  43 definition 8; 0 1;;
  44 definition 8; 2 6;;
  45 definition 25; 0;;
  46 definition 25; 130;;
  47 definition 25; 131;;
  48 definition 25; 132;;
  49 definition 9; 0;;
  50 definition 9; 2;;
  51 definition 4; 0;;
  52 definition 7; 0 0;;
  53 definition 96;;;
  54 definition 94;;;
  55 method 1 29
  56 method 0 29
  57 method 1 32
  58 method 0 32
  59 definition 18;;;
  60 definition 20;;;
  61 definition 21;;;
  62 definition 22;;;
  63 definition 10;;;
  64 definition 11;;;
  65 definition 12;;;
  66 definition 15;;;
  67 definition 16;;;
  68 definition 17;;;
  69 definition 42;;;
  70 definition 95; 39 0;;
  71 definition 43;;;
  72 definition 13; 0;;
  73 method 1 33
  74 method 0 34
  75 method 0 35
  76 method 0 36
  77 method 0 37
  78 method 0 38
  79 method 0 39
  80 method 0 40
  81 method 0 41
  82 definition 97; 59; 42;
  83 method 0 43
  84 method 0 44
  85 definition 98;;;
  86 method 0 45
  87 method 0 47
  88 method 0 48
  89 definition 103; 0; 49;
  90 definition 103; 15; 51;
  91 definition 103; 16; 52;
  92 definition 104;;;
  93 definition 111;;;
  94 definition 105;;;
  95 definition 106; 0; 49;
  96 definition 106; 15; 51;
  97 definition 106; 16; 52;
  98 method 0 53
  99 method 0 54
  100 method 0 1
  101 method 0 55
  102 method 0 56
  103 method 0 57
  104 method 0 58
  105 method 0 59
  106 definition 77; 198 199 200;;
  107 definition 113; 214; 60 61;
  108 definition 115; 214 215; 61;
  109 definition 114; 214 215; 61;
  110 definition 116;;;
  111 definition 117;;;
  112 definition 118;;;
  113 definition 120;;;
  114 definition 128;;;
  115 definition 119;;;
  116 definition 127;;;
  117 definition 126;;;
  118 definition 54; 5; 46;
  119 definition 121;;;
  120 definition 123;;;
  121 definition 122;;;
  122 definition 124; 5;;
  123 definition 125; 5;;
  124 definition 129;;;
  125 definition 132;;;
  126 definition 130;;;
  127 definition 131;;;
  128 definition 51; 3; 62;
  129 definition 89; 237 238;;
  130 definition 134; 6;;
  131 definition 135; 249 250;;
  132 definition 91; 249 250;;
  133 method 0 63
  134 definition 4; 272;;
  135 definition 3; 277;;
  136 definition 136; 277 276;;
  137 definition 7; 277 278;;
  138 definition 19;;;
  139 definition 0;;;
  140 definition 137; 0;;
  141 definition 139;;;
  142 definition 138;;;
  143 definition 140;;;
  144 definition 90; 28;;
  145 definition 90; 14;;
  146 definition 141;;;
  147 definition 24;;;
  148 definition 142;;;
  149 definition 125; 0;;
  150 definition 37;;;
  151 definition 38;;;
  152 definition 39;;;
  153 definition 41;;;
  154 definition 36;;;
  155 definition 40;;;
  156 definition 14; 314;;
  157 method 0 64
  158 method 1 64
  159 method 0 65
  160 definition 97; 321; 65;
  161 definition 143;;;
  162 definition 146; 161; 66;
  163 definition 145; 3 161;;
  164 definition 144;;;
  165 method 0 67
  166 method 0 68
  167 method 0 69
  168 definition 148;;;
  169 definition 152;;;
  170 definition 149; 6;;
  171 definition 153;;;
  172 definition 150;;;
  173 definition 151;;;
  174 definition 156;;;
  175 definition 157;;;
  176 definition 155;;;
  177 definition 159;;;
  178 definition 154;;;
  179 definition 158; 6;;
  180 method 0 70
  181 definition 161;;;
  182 definition 160; 31 31 355;;
  183 definition 162;;;
  184 definition 163; 0;;
  185 definition 166; 174; 71;
  186 definition 165; 175 174; 71;
  187 definition 164; 174;;
  188 method 0 72
  189 method 0 73
  190 method 0 74
  191 definition 167; 374 375;;
  192 definition 168; 374 375; 75;
  193 definition 170; 374 375;;
  194 definition 169;;;
  195 definition 171; 384 385; 76;
  196 method 0 76
  197 definition 170; 384 385;;
  198 definition 172;;;
  199 definition 173;;;
  200 definition 174;;;
  201 definition 175;;;
  202 definition 176; 408;;
  203 definition 145; 409 408;;
  204 definition 177; 414;;
  205 definition 178; 423;;
  206 definition 125; 430;;
  207 definition 179; 430;;
  208 definition 23;;;
  209 definition 184;;;
  210 definition 90; 0;;
  211 definition 186;;;
  212 definition 180;;;
  213 definition 181;;;
  214 definition 182;;;
  215 definition 183;;;
  216 definition 185;;;
  217 definition 187;;;
  218 definition 188;;;
  219 definition 90; 139;;
  220 definition 189;;;
  221 definition 190;;;
  222 definition 13; 446;;
  223 definition 145; 452 453;;
  224 method 0 77
  225 definition 158; 5;;
  226 definition 191;;;
  227 definition 192;;;
  228 definition 193; 467;;
  229 definition 158; 467;;
  230 definition 194;;;
  231 definition 195;;;
  232 definition 158; 0;;
  233 definition 196;;;
  234 definition 197; 0;;
  235 definition 197; 6;;
  236 definition 199;;;
  237 definition 198;;;
  238 definition 197; 508;;
  239 definition 200; 513;;
  240 method 0 78
  241 definition 201; 516 517; 78;
  242 definition 149; 516;;
  243 definition 170; 528 529;;
  244 method 0 79
  245 definition 170; 535 536;;
  246 definition 202; 535 536;;
  247 definition 203;;;
  248 definition 177; 551;;
  249 definition 179; 560;;
  250 definition 1;;;
  251 definition 204;;;
  252 definition 205;;;
  253 definition 197; 5;;
  254 definition 206;;;
  255 definition 200; 571;;
  256 definition 208;;;
  257 definition 210;;;
  258 definition 207; 0;;
  259 definition 209;;;
  260 definition 211;;;
  261 definition 214;;;
  262 definition 212;;;
  263 definition 215;;;
  264 definition 213;;;
  265 definition 216;;;
definitions: |
  0 subject.offset 1:14:5 0 0
  1 subject.tally 1:15:5 0 82
  2 subject.probe 1:17:4 0 14
  3 subject.same 1:18:4 6 429
  4 subject.pick 1:19:4 7 295
  5 subject.swap 1:20:4 8 271
  6 subject.conflict 1:21:4 9 275
  7 subject.apply 1:22:4 10 292
  8 subject.tagged 1:23:4 11 282
  9 subject.ignore 1:24:4 12 288
  10 subject.staged 1:25:4 0 124
  11 subject.both 1:26:4 0 307
  12 subject.act 1:27:4 0 308
  13 subject.even 1:28:4 13 316
  14 subject.odd 1:29:4 14 448
  15 subject.stay 1:30:4 0 309
  16 subject.upTo 1:31:4 0 125
  17 subject.past 1:32:4 0 124
  18 subject.ping 1:33:4 0 124
  19 subject.pong 1:34:4 0 124
  20 subject.chase 1:35:4 0 124
  21 subject.beyond 1:36:4 0 124
  22 subject.tasks 1:37:4 0 306
  23 subject.tallied 1:42:4 0 0
  24 subject.hindered 1:43:4 0 443
  25 subject.quad 1:54:4 15 285
  26 subject.main 1:65:8 0 70
  27 subject.Int.Size.size 1:3:24 0 14
  28 subject.Int.Size.twin 1:3:50 0 14
  29 subject.Int.Size.unused 1:3:80 0 14
  30 subject.Bool.Size.size 1:4:25 0 317
  31 subject.Bool.Size.twin 1:4:52 0 318
  32 subject.Bool.Size.unused 1:4:81 0 317
  33 subject.Box.Size.size 1:6:6 16 319
  34 subject.Box.Size.twin 1:7:6 16 320
  35 subject.Box.Size.unused 1:8:6 16 319
  36 subject.square.label 1:57:40 0 14
  37 subject.seeds.all 1:56:15 0 39
  38 subject.seeds.cells 1:56:42 0 28
  39 subject.peek.first 1:58:34 0 444
  40 subject.report.total 1:59:36 0 445
  41 subject.start.all 1:62:15 0 39
  42 subject.flow 1:61:7 0 140
  43 subject.sweep 1:63:7 0 0
  44 swap 0:13:4 18 81
  45 triangle 0:15:4 0 14
  46 host 0:17:4 0 69
  47 main 0:26:4 0 6
  48 Box.Layers.outer 0:9:6 19 142
  49 Box.Layers.inner 0:10:6 19 142
  50 Prelude.println 2:47:8 0 75
  51 Prelude.show 2:37:8 20 77
  52 HashMap.toList 7:104:8 28 95
  53 HashMap.of 7:41:8 29 103
  54 Json.encode 8:46:8 34 105
  55 Json.decode 8:54:8 35 110
  56 Task.map 5:21:8 36 123
  57 Prelude.Tuple4.Show.showTo 2:32:11 37 144
  58 Prelude.Int.Show.showTo 2:257:6 0 145
  59 Prelude.Float.Show.showTo 2:269:6 0 147
  60 Prelude.Tuple2.Hash.hash 2:27:11 39 148
  61 Prelude.Text.Hash.hash 2:465:6 0 149
  62 Prelude.Int.Hash.hash 2:447:6 0 14
  63 Prelude.Text.Eq.equal 2:317:6 0 151
  64 Prelude.Int.Eq.equal 2:251:6 0 153
  65 Prelude.Tuple2.Eq.equal 2:14:11 40 155
  66 Prelude.List.Show.showTo 2:391:6 4 157
  67 Prelude.Tuple2.Show.showTo 2:32:11 38 159
  68 Prelude.Text.Show.showTo 2:323:6 0 160
  69 Order.Encode.encodeTo 0:5:6 0 166
  70 Order.Decode.decodeFrom 0:5:6 0 187
  71 Prelude.Result.Show.showTo 2:11:10 41 189
  72 Order.Show.showTo 0:5:6 0 166
  73 Go.Error.Show.showTo 4:58:6 0 193
  74 Prelude.Tuple3.Show.showTo 2:32:11 43 195
  75 Prelude.Bool.Show.showTo 2:279:6 0 197
  76 triangle.for#1 0:15:45 0 85
  77 HashMap.listFrom 7:113:4 48 208
  78 HashMap.toList.fn#1 7:105:12 28 90
  79 HashMap.new 7:32:8 49 213
  80 HashMap.insert 7:64:8 50 219
  81 HashMap.of.for#1 7:43:3 29 102
  82 Json.inputOf 8:573:4 0 220
  83 Prelude.withDefault 2:238:8 51 224
  84 Text.stripPrefix 9:134:8 0 226
  85 Json.peek 8:587:4 0 227
  86 Json.describe 8:647:4 0 232
  87 Json.unexpected 8:620:4 0 236
  88 host.fn#1 0:21:31 0 111
  89 Prelude.map 2:149:8 52 243
  90 Task.await 5:11:8 24 248
  91 Task.startAll 5:25:4 53 263
  92 Prelude.max 2:94:8 54 266
  93 Prelude.Int.Ord.compare 2:254:6 0 124
  94 Prelude.abs 2:97:8 0 14
  95 Prelude.snd 2:86:8 25 313
  96 subject.main.fn#1 1:69:76 0 125
  97 Prelude.showElements 2:397:4 64 325
  98 Prelude.addEscapedFrom 2:330:4 0 328
  99 Json.Int.Encode.encodeTo 8:92:6 0 145
  100 Json.List.Encode.encodeTo 8:177:6 32 332
  101 Json.Text.Encode.encodeTo 8:127:6 0 160
  102 Json.Option.Encode.encodeTo 8:159:6 30 334
  103 Json.readField 8:300:4 44 340
  104 Json.skip 8:313:4 0 339
  105 Json.readMembers 8:286:4 0 352
  106 Json.filled 8:304:4 45 360
  107 Json.Int.Decode.decodeFrom 8:95:6 0 361
  108 Json.List.Decode.decodeFrom 8:181:6 33 365
  109 Json.Text.Decode.decodeFrom 8:130:6 0 366
  110 Json.Option.Decode.decodeFrom 8:165:6 31 369
  111 Order.Decode.decodeFrom.fn#1 0:5:6 0 182
  112 Prelude.Option.Show.showTo 2:8:10 42 371
  113 HashMap.tagOf 7:152:4 65 373
  114 HashMap.store 7:180:4 66 383
  115 HashMap.slotFor 7:155:4 67 395
  116 Text.startsWith 9:128:8 0 151
  117 Json.offsetOf 8:575:4 0 227
  118 Json.peekPastSpace 8:592:4 0 396
  119 Text.all 9:223:8 0 397
  120 Char.isDigit 10:14:8 0 228
  121 Json.excerpt 8:644:4 0 398
  122 Text.split 9:36:8 0 405
  123 Text.between 9:246:8 0 407
  124 List.last 12:16:8 68 413
  125 Prelude.length 2:100:8 21 416
  126 Json.describe.isName 8:648:6 0 150
  127 Json.describe.within 8:650:6 0 230
  128 Json.describe.isName.fn#1 8:649:27 0 228
  129 Json.skipSpace 8:581:4 0 227
  130 Text.skipWhile 9:233:8 0 418
  131 Text.next 9:229:8 0 420
  132 Json.unexpected.fn#1 8:623:5 0 228
  133 Prelude.Char.Show.showTo 2:309:6 0 422
  134 Chan.receive 3:11:8 69 427
  135 Task.startAll.fn#1 5:30:13 53 256
  136 subject.tagged.fn#1 1:23:41 11 280
  137 Vec.of 6:24:8 23 433
  138 subject.tasks.fn#1 1:38:26 0 297
  139 subject.tasks.fn#2.fn#1 1:39:57 0 298
  140 subject.tasks.fn#2 1:39:28 0 300
  141 subject.tasks.fn#3 1:40:73 0 14
  142 subject.staged.fn#1 1:25:45 0 124
  143 Prelude.addEscaped 2:340:4 0 450
  144 Json.close 8:385:4 0 451
  145 Prelude.fold 2:161:8 62 459
  146 Json.addElement 8:374:4 63 463
  147 Json.Unit.Encode.encodeTo 8:74:6 0 465
  148 Json.readString 8:442:4 0 466
  149 Json.readArray 8:410:4 56 475
  150 Json.takeWord 8:607:4 0 483
  151 Json.takeNumber 8:509:4 0 484
  152 Json.skip.fn#1 8:318:20 0 342
  153 Json.skip.fn#2 8:319:22 0 343
  154 Json.enter 8:427:4 0 486
  155 Json.leave 8:434:4 0 487
  156 Json.readKey 8:422:4 0 366
  157 Json.take 8:601:4 0 487
  158 Json.expected 8:618:4 55 491
  159 Json.readMembers.while#1 8:289:3 0 351
  160 Result.mapError 11:10:8 57 499
  161 Json.filled.fn#1 8:309:28 0 354
  162 Json.integerBetween 8:532:4 0 507
  163 Json.misfit 8:638:4 61 512
  164 Prelude.reverse 2:114:8 59 515
  165 Json.readElements 8:392:4 60 527
  166 Json.List.Decode.decodeFrom.fn#1 8:182:29 33 363
  167 HashMap.entryIn 7:170:4 71 534
  168 HashMap.add 7:190:4 72 544
  169 HashMap.positionIn 7:149:4 0 14
  170 HashMap.slotsOf 7:147:4 73 548
  171 HashMap.slotFor.from 7:157:6 67 392
  172 Json.moveTo 8:577:4 0 550
  173 Text.isEmpty 9:9:8 0 150
  174 Text.after 9:249:4 0 417
  175 Text.split.from 9:40:6 0 403
  176 List.last.fn#1 12:16:44 68 411
  177 Prelude.lengthPlus 2:102:4 46 554
  178 Vec.get 6:50:8 74 559
  179 Vec.store 6:29:4 47 565
  180 subject.hindered.fn#1 1:44:28 0 434
  181 subject.hindered.fn#2 1:45:28 0 435
  182 subject.hindered.fn#3 1:46:28 0 436
  183 subject.hindered.fn#4 1:47:27 0 437
  184 subject.hindered.fn#5.fn#1 1:48:57 0 434
  185 subject.hindered.fn#5 1:48:27 0 434
  186 subject.hindered.fn#6.fn#1 1:49:82 0 439
  187 subject.hindered.fn#6 1:49:28 0 434
  188 subject.hindered.fn#7 1:50:26 0 434
  189 subject.hindered.fn#8 1:52:94 0 434
  190 Prelude.sum 2:214:8 0 445
  191 Json.plainEnd 8:452:4 0 417
  192 Json.readEscaped 8:458:4 0 567
  193 Json.readArray.from 8:411:6 56 472
  194 Json.takeWord.for#1 8:609:3 0 481
  195 Json.digitsEnd 8:528:4 0 417
  196 Json.isDigit 8:526:4 0 152
  197 Json.refuse 8:63:8 58 570
  198 Int.parse 13:11:8 0 505
  199 Json.integerBetween.for#1 8:536:3 0 504
  200 Prelude.reverseOnto 2:116:4 70 574
  201 Json.readElements.fn#1 8:393:13 60 524
  202 HashMap.size 7:50:8 75 580
  203 HashMap.spread 7:197:4 0 588
  204 Prelude.sumPlus 2:216:4 0 589
  205 Json.escapeAt 8:480:4 0 420
  206 Int.parseIn 13:14:8 0 506
  207 Vec.loopHas 6:212:4 76 598
  208 HashMap.spread.while#1 7:199:3 0 581
  209 HashMap.spread.for#1 7:204:3 0 586
  210 HashMap.spread.for#1.while#1 7:207:5 0 582
  211 Json.unitAt 8:496:4 0 506
  212 Int.least 13:4:9 0 0
  213 Int.greatest 13:7:9 0 0
  214 Char.digit 10:36:8 0 602
  215 Int.parseIn.from 13:19:6 0 595
  216 Json.unitAt.for#1 8:500:3 0 600
bodies: |
  0 literal t0 @9; return 0
  1 literal t0 @1; primitive t82 @refNew 0; return 1
  2 param t0; primitive t5 @intText 0; literal t5 @13; primitive t5 @textJoin 1 2; primitive t6 @print 3; return 0
  3 param t428; return 0
  4 param t293; param t293; return 1
  5 param t267; param t268; construct t269 @0 1 0; return 2
  6 param t272; param t273; call t272 @134 0 0; return 2
  7 param t291; param t289; apply t290 0 1; return 2
  8 param t277; param t276; closure t279 @136 1; call t278 @137 2 0; return 3
  9 param t14; param t286; return 1
  10 param t0; call t0 @39 0; closure t14 @148 0; return 2
  11 param t124; param t0; param t0; apply t14 0 1; apply t0 3 2; return 4
  12 param t139; field t14 @0 0; literal t0 @0; apply t0 1 2; return 3
  13 param t315; switch 0; case @0; construct t2 @1; return 3; case @1; field t315 @1 5; call t2 @156 6; return 7; end
  14 param t447; call t2 @222 0; primitive t2 @not 1; return 2
  15 param t39; param t0; literal t0 @2; primitive t2 @greater 1 2; switch 3; case @1; literal t0 @0; primitive t0 @subtract 1 6; call t0 @66 0 7; return 8; otherwise; call t0 @149 0; return 11
  16 param t0; param t0; param t0; primitive t2 @less 0 1; switch 3; case @1; literal t0 @0; primitive t0 @add 0 6; primitive t0 @add 2 0; call t0 @67 7 1 8; return 9; otherwise; return 2
  17 param t0; param t0; primitive t2 @less 0 1; switch 2; case @1; literal t0 @9; primitive t0 @add 0 5; call t0 @68 6 1; return 7; otherwise; return 0
  18 param t0; param t0; primitive t2 @less 1 0; switch 2; case @1; literal t0 @0; primitive t0 @add 1 5; call t0 @138 6 0; return 7; otherwise; return 1
  19 param t0; param t0; call t0 @59 1 0; return 2
  20 param t0; param t0; primitive t2 @less 0 1; switch 2; case @1; literal t0 @0; primitive t0 @add 0 5; literal t0 @0; primitive t0 @add 1 7; call t0 @60 6 8; return 9; otherwise; return 0
  21 param t0; param t0; primitive t2 @less 0 1; switch 2; case @1; return 0; otherwise; literal t0 @0; primitive t0 @add 0 7; call t0 @61 8 1; return 9
  22 param t82; param t138; closure t296 @142 1; primitive t301 @taskSpawn 2; construct t302 @0 3; closure t299 @143 0; primitive t303 @taskSpawn 5; construct t304 @0 6; call t28 @144 4; literal t0 @2; primitive t0 @vecGet 8 9; call t14 @145 7; literal t0 @0; apply t0 11 12; primitive t0 @add 10 13; closure t14 @54; construct t139 @0 15; closure t14 @146; call t0 @147 16 17; primitive t0 @add 14 18; return 19
  23 constant t82 @250; primitive t0 @refGet 0; return 1
  24 param t139; param t14; closure t434 @212; primitive t138 @taskSpawn 2; construct t438 @0 3; closure t434 @213 0; primitive t138 @taskSpawn 5; construct t438 @0 6; closure t434 @214 1; primitive t138 @taskSpawn 8; construct t438 @0 9; closure t437 @215; primitive t440 @taskSpawn 11; construct t441 @0 12; closure t434 @216; primitive t138 @taskSpawn 14; construct t438 @0 15; closure t434 @217; primitive t138 @taskSpawn 17; construct t438 @0 18; closure t434 @218; primitive t138 @taskSpawn 20; construct t438 @0 21; call t0 @210 4; call t0 @210 7; primitive t0 @add 23 24; call t0 @210 10; primitive t0 @add 25 26; call t139 @219 13; call t0 @65 28; primitive t0 @add 27 29; call t0 @210 16; primitive t0 @add 30 31; call t0 @210 19; primitive t0 @add 32 33; call t0 @210 22; primitive t0 @add 34 35; closure t434 @220; primitive t138 @taskSpawn 37; construct t438 @0 38; call t0 @210 39; primitive t0 @add 36 40; return 41
  25 param t283; construct t284 @0 0 0 0 0; return 1
  26 literal t0 @0; call t0 @39 0; literal t0 @9; call t0 @39 2; call t0 @39 1; call t0 @39 3; literal t0 @0; construct t2 @1; call t126 @40 6 7; literal t0 @0; literal t3 @21; call t0 @41 9 10; literal t0 @0; literal t5 @6; call t127 @42 12 13; literal t0 @0; literal t1 @22; call t128 @43 15 16; construct t2 @1; construct t6 @0; call t129 @44 18 19; literal t0 @0; call t130 @45 21; call t131 @46 22; call t132 @47 23; call t133 @48 24; closure t14 @39; literal t0 @0; call t0 @49 26 27; closure t14 @39; construct t2 @1; call t2 @50 29 30; literal t0 @0; closure t14 @51 32; literal t0 @9; call t0 @52 33 34; closure t14 @53 1 3; literal t0 @1; call t0 @52 36 37; closure t14 @39; literal t0 @14; call t0 @52 39 40; closure t14 @54; literal t0 @23; call t0 @52 42 43; construct t2 @1; call t2 @55 45; call t0 @56 46; literal t0 @11; literal t3 @24; construct t134 @0 48 49; literal t3 @25; construct t135 @0 50 51; call t135 @57 52; call t0 @58 53; primitive t0 @add 47 54; block t0; literal t5 @26; switch 57; case @6; literal t0 @0; exit 56 60; case @27; literal t0 @0; exit 56 63; otherwise; literal t0 @2; exit 56 66; join t0; primitive t0 @add 55 68; literal t0 @9; literal t0 @2; call t0 @59 70 71; literal t0 @2; literal t0 @2; call t0 @60 73 74; primitive t0 @add 72 75; literal t0 @2; literal t0 @0; call t0 @61 77 78; primitive t0 @add 76 79; literal t0 @2; primitive t82 @refNew 81; literal t0 @0; primitive t138 @chanNew 83; call t0 @62 82 84; primitive t0 @add 80 85; primitive t0 @add 69 86; closure t124 @63; literal t0 @9; literal t0 @1; call t0 @64 88 89 90; primitive t0 @add 87 91; closure t14 @39; construct t139 @0 93; call t0 @65 94; primitive t0 @add 92 95; literal t0 @0; list t39 97; literal t0 @9; call t0 @66 98 99; primitive t0 @add 96 100; literal t0 @2; literal t0 @23; literal t0 @2; call t0 @67 102 103 104; primitive t0 @add 101 105; literal t0 @2; literal t0 @1; call t0 @68 107 108; primitive t0 @add 106 109; call t140 @69; call t0 @70 111; primitive t0 @add 110 112; call t0 @71; primitive t0 @add 113 114; literal t0 @0; literal t0 @9; list t39 116 117; call t2 @72 118; literal t1 @10; construct t70 @0 115 119 120; return 121
  27 param t0; return 0
  28 param t0; literal t0 @0; primitive t0 @subtract 0 1; return 2
  29 param t0; literal t0 @2; return 1
  30 param t2; literal t0 @0; return 1
  31 param t2; primitive t2 @not 0; return 1
  32 param t2; literal t0 @2; return 1
  33 param t137; field t136 @0 0; call t0 @157 1; return 2
  34 param t137; field t136 @0 0; call t136 @158 1; update t137 @0 0 2; return 3
  35 param t137; literal t0 @2; return 1
  36 param t0; primitive t0 @multiply 0 0; constant t0 @139; primitive t0 @add 1 2; return 3
  37 literal t0 @1; literal t0 @14; list t39 0 1; return 2
  38 literal t0 @23; list t39 0; call t28 @140 1; return 2
  39 param t28; literal t0 @2; primitive t0 @vecGet 0 1; return 2
  40 param t39; call t0 @221 0; call t0 @39 1; return 2
  41 literal t0 @1; literal t0 @14; list t39 0 1; return 2
  42 mention @150; mention @151; mention @152; graph t140 @0; return 3
  43 mention @153; mention @154; mention @155; graph t0 @1; return 3
  44 param t78; param t79; param t0; literal t0 @2; primitive t2 @equal 2 3; switch 4; case @1; literal t0 @2; return 7; otherwise; literal t0 @0; literal t0 @0; primitive t0 @subtract 2 11; call t0 @18 1 0 12; primitive t0 @add 10 13; return 14
  45 param t0; literal t0 @2; primitive t82 @refNew 1; literal t0 @2; call t6 @19 2 3 0; primitive t0 @refGet 2; return 5
  46 literal t5 @17; extern t34 @0 0; block t32; switch 1; case @0; field t32 @0 4; exit 2 5; case @1; field t33 @0 7; construct t69 @1 8; return 9; end; join t32; literal t5 @18; extern t6 @1 12 13; literal t0 @2; primitive t82 @refNew 15; closure t37 @33 16; extern t38 @2 17; literal t5 @19; literal t5 @20; extern t32 @3 19 20; extern t5 @4 21; extern t36 @5 18 22; extern t5 @4 12; literal t5 @13; primitive t0 @refGet 16; primitive t5 @intText 26; literal t5 @13; extern t33 @6; call t5 @34 29; primitive t5 @textJoin 24 25 27 28 30; construct t69 @0 31; return 32
  47 literal t0 @0; construct t2 @1; literal t0 @1; call t0 @0 0 1 2; literal t0 @2; construct t40 @0 4; call t0 @1 5; literal t0 @3; call t0 @2 7; literal t1 @4; literal t1 @5; primitive t1 @multiply 9 10; construct t43 @0 3 6 8 11; call t5 @3 12; call t6 @4 13; literal t5 @6; literal t0 @0; construct t49 @0 15 16; literal t1 @7; construct t50 @0 17 18; literal t5 @8; literal t0 @9; construct t49 @0 20 21; literal t1 @10; construct t50 @0 22 23; list t51 19 24; call t52 @5 25; call t51 @6 26; call t5 @7 27; call t6 @4 28; literal t0 @11; literal t5 @12; list t15 31; construct t16 @0; construct t64 @0 30 32 33; call t5 @8 34; literal t5 @13; call t65 @9 35; call t5 @10 37; primitive t5 @textJoin 35 36 38; call t6 @4 39; call t69 @11; call t5 @12 41; call t6 @4 42; literal t0 @9; closure t14 @2; literal t0 @1; literal t0 @14; list t39 46 47; call t39 @13 44 45 48; call t5 @14 49; call t6 @4 50; call t70 @15; call t5 @16 52; call t6 @4 53; return 54
  48 param t42; construct t141 @0 0; call t0 @73 1; return 2
  49 param t42; literal t0 @0; return 1
  50 param t5; primitive t6 @printLine 0; return 1
  51 param t76; primitive t7 @bufferNew; call t6 @17 1 0; primitive t5 @bufferText 1; return 3
  52 param t91; closure t90 @20; literal t0 @2; field t93 @0 0; call t94 @21 1 2 3; return 4
  53 param t100; call t98 @24; call t6 @23 1 0; return 1
  54 param t104; primitive t7 @bufferBorrow; call t6 @25 1 0; primitive t5 @bufferFinish 1; return 3
  55 param t5; literal t5 @15; call t16 @26 1 0; call t5 @27 0 2; call t106 @28 3; call t108 @29 4; switch 5; case @0; field t107 @0 7; call t0 @30 4; literal t0 @2; primitive t2 @less 9 10; switch 11; case @1; construct t109 @0 8; return 14; otherwise; literal t5 @16; call t31 @31 17 4; call t5 @32 18 4; construct t109 @1 19; return 20; case @1; field t31 @0 22; call t5 @32 23 4; construct t109 @1 24; return 25; end
  56 param t0; param t114; param t115; closure t117 @35; literal t0 @0; call t0 @36 0 4; primitive t118 @chanNew 5; call t119 @37 6 1 2; call t120 @38 3 7; return 8
  57 param t7; param t48; literal t5 @28; primitive t6 @bufferAdd 2 0; field t44 @0 1; call t6 @74 0 4; literal t5 @29; primitive t6 @bufferAdd 6 0; field t45 @1 1; call t6 @75 0 8; literal t5 @29; primitive t6 @bufferAdd 10 0; field t46 @2 1; call t6 @76 0 12; literal t5 @29; primitive t6 @bufferAdd 14 0; field t47 @3 1; call t6 @77 0 16; literal t5 @30; primitive t6 @bufferAdd 18 0; return 19
  58 param t7; param t0; primitive t6 @bufferAddInt 1 0; return 2
  59 param t7; param t1; primitive t6 @bufferAddFloat 1 0; return 2
  60 param t55; field t53 @0 0; call t0 @78 1; field t54 @1 0; call t0 @79 3; primitive t0 @hashMix 2 4; return 5
  61 param t5; primitive t0 @hashText 0; return 1
  62 param t0; return 0
  63 param t5; param t5; primitive t2 @equal 0 1; return 2
  64 param t0; param t0; primitive t2 @equal 0 1; return 2
  65 param t58; param t58; field t56 @0 0; field t56 @0 1; call t2 @80 2 3; switch 4; case @0; return 4; otherwise; field t57 @1 0; field t57 @1 1; call t2 @81 9 10; return 11
  66 param t7; param t60; literal t5 @31; primitive t6 @bufferAdd 2 0; literal t5 @27; call t6 @82 0 4 1; return 5
  67 param t7; param t63; literal t5 @28; primitive t6 @bufferAdd 2 0; field t61 @0 1; call t6 @83 0 4; literal t5 @29; primitive t6 @bufferAdd 6 0; field t62 @1 1; call t6 @84 0 8; literal t5 @30; primitive t6 @bufferAdd 10 0; return 11
  68 param t7; param t5; literal t5 @32; primitive t6 @bufferAdd 2 0; literal t0 @2; call t6 @85 4 1 0; literal t5 @32; primitive t6 @bufferAdd 6 0; return 7
  69 param t7; param t64; literal t5 @33; primitive t6 @bufferAdd 2 0; field t0 @0 1; call t6 @86 0 4; literal t5 @34; primitive t6 @bufferAdd 6 0; field t15 @1 1; call t6 @87 0 8; literal t5 @35; primitive t6 @bufferAdd 10 0; field t16 @2 1; call t6 @88 0 12; literal t5 @36; primitive t6 @bufferAdd 14 0; return 15
  70 param t106; construct t167 @0; primitive t168 @refNew 1; construct t169 @0; primitive t170 @refNew 3; construct t171 @0; primitive t172 @refNew 5; closure t178 @93 0 2 4 6; call t173 @94 7 0; block t6; switch 8; case @0; exit 9; case @1; field t31 @0 13; construct t183 @1 14; return 15; end; join t6; literal t5 @37; call t184 @95 19 2; block t0; switch 20; case @0; field t0 @0 23; exit 21 24; case @1; field t31 @0 26; construct t183 @1 27; return 28; end; join t0; literal t5 @38; call t185 @96 32 4; block t15; switch 33; case @0; field t15 @0 36; exit 34 37; case @1; field t31 @0 39; construct t183 @1 40; return 41; end; join t15; literal t5 @39; call t186 @97 45 6; block t16; switch 46; case @0; field t16 @0 49; exit 47 50; case @1; field t31 @0 52; construct t183 @1 53; return 54; end; join t16; construct t64 @0 31 44 57; construct t183 @0 58; return 59
  71 param t7; param t68; switch 1; case @0; literal t5 @40; primitive t6 @bufferAdd 4 0; field t66 @0 3; call t6 @98 0 6; literal t5 @30; primitive t6 @bufferAdd 8 0; return 9; case @1; literal t5 @41; primitive t6 @bufferAdd 12 0; field t67 @0 11; call t6 @99 0 14; literal t5 @30; primitive t6 @bufferAdd 16 0; return 17; end
  72 param t7; param t64; literal t5 @42; primitive t6 @bufferAdd 2 0; field t0 @0 1; call t6 @100 0 4; literal t5 @43; primitive t6 @bufferAdd 6 0; field t15 @1 1; call t6 @101 0 8; literal t5 @44; primitive t6 @bufferAdd 10 0; field t16 @2 1; call t6 @102 0 12; literal t5 @30; primitive t6 @bufferAdd 14 0; return 15
  73 param t7; param t33; extern t5 @7 1; primitive t6 @bufferAdd 2 0; return 3
  74 param t7; param t74; literal t5 @28; primitive t6 @bufferAdd 2 0; field t71 @0 1; call t6 @103 0 4; literal t5 @29; primitive t6 @bufferAdd 6 0; field t72 @1 1; call t6 @104 0 8; literal t5 @29; primitive t6 @bufferAdd 10 0; field t73 @2 1; call t6 @105 0 12; literal t5 @30; primitive t6 @bufferAdd 14 0; return 15
  75 param t7; param t2; block t5; switch 1; case @1; literal t5 @45; exit 2 5; otherwise; literal t5 @46; exit 2 8; join t5; primitive t6 @bufferAdd 10 0; return 11
  76 param t82; param t0; param t0; primitive t2 @less 1 2; switch 3; case @1; primitive t0 @refGet 0; primitive t0 @add 6 1; primitive t6 @refSet 7 0; literal t0 @0; primitive t0 @add 1 9; call t6 @19 0 10 2; return 11; otherwise; construct t6 @0; return 14
  77 param t202; param t0; param t204; primitive t0 @vecLength 2; primitive t2 @atLeast 1 3; switch 4; case @1; construct t205 @0; return 7; otherwise; primitive t203 @vecGet 2 1; switch 10; case @0; literal t0 @0; primitive t0 @add 1 13; call t205 @106 0 14 2; return 15; case @1; field t198 @0 17; field t199 @1 17; apply t201 0 18; apply t200 20 19; literal t0 @0; primitive t0 @add 1 22; call t205 @106 0 23 2; construct t205 @1 21 24; return 25; end
  78 param t86; param t87; construct t88 @0 0 1; return 2
  79 primitive t212 @vecNew; literal t0 @47; literal t0 @2; primitive t28 @vecFilled 1 2; literal t0 @48; literal t0 @2; literal t0 @2; literal t0 @2; primitive t28 @vecNew; construct t24 @0 3 4 5 6 7 8; primitive t25 @refNew 9; construct t213 @0 0 10; return 11
  80 param t214; param t215; param t216; call t0 @107 0; call t0 @108 0 3 2; call t6 @109 4 3 0 1 2; return 5
  81 param t98; param t100; switch 1; case @0; construct t6 @0; return 4; case @1; field t99 @0 6; field t100 @1 6; field t96 @0 7; field t97 @1 7; call t6 @22 9 10 0; call t6 @23 0 8; return 12; end
  82 param t5; literal t0 @2; literal t0 @2; literal t0 @2; construct t29 @0 1 2 3; primitive t30 @refNew 4; construct t106 @0 0 5; return 6
  83 param t221; param t222; switch 1; case @0; return 0; case @1; field t221 @0 5; return 6; end
  84 param t5; param t5; call t2 @110 0 1; switch 2; case @1; primitive t0 @textSize 0; primitive t0 @textSize 1; primitive t5 @textBetween 1 5 6; construct t16 @1 7; return 8; otherwise; construct t16 @0; return 11
  85 param t106; field t5 @0 0; call t0 @111 0; primitive t0 @textPeek 1 2; literal t0 @49; primitive t2 @greater 3 4; switch 5; case @1; return 3; otherwise; call t0 @111 0; call t0 @112 10 0; return 11
  86 param t31; param t106; literal t5 @55; literal t0 @2; call t0 @111 1; field t5 @0 1; call t5 @120 3 4 5; call t15 @121 2 6; literal t5 @27; call t16 @122 7; call t5 @27 8 9; primitive t0 @textLength 10; literal t0 @0; primitive t0 @add 11 12; literal t5 @27; call t5 @116 14 0; literal t5 @56; call t0 @123 7; primitive t5 @intText 17; literal t5 @57; primitive t5 @intText 13; literal t5 @30; primitive t5 @textJoin 15 16 18 19 20 21; return 22
  87 param t5; param t106; call t0 @124 1; closure t228 @125; field t5 @0 1; call t0 @126 3 2 4; block t5; field t5 @0 1; call t234 @127 2 7; switch 8; case @0; literal t5 @16; exit 6 11; case @1; field t233 @0 13; field t3 @0 14; switch 15; case @60; literal t5 @63; exit 6 18; case @61; literal t5 @64; exit 6 21; case @62; literal t5 @65; exit 6 24; otherwise; primitive t2 @greater 5 2; switch 27; case @1; field t5 @0 1; call t5 @120 2 5 30; call t5 @119 31; exit 6 32; otherwise; call t5 @128 15; exit 6 35; end; join t5; literal t5 @66; literal t5 @67; primitive t5 @textJoin 39 0 40 38; construct t31 @0 41; return 42
  88 param t82; param t35; primitive t0 @refGet 0; primitive t0 @vecLength 1; primitive t0 @add 2 3; primitive t6 @refSet 4 0; primitive t0 @vecLength 1; construct t36 @0 6; return 7
  89 param t239; param t240; switch 1; case @0; construct t241 @0; return 4; case @1; field t237 @0 6; field t240 @1 6; apply t238 0 7; call t241 @129 0 8; construct t241 @1 9 10; return 11; end
  90 param t245; field t246 @0 0; primitive t247 @chanReceive 1; literal t0 @2; primitive t244 @vecGet 2 3; primitive t6 @chanSend 4 1; return 4
  91 param t118; param t251; param t257; switch 2; case @0; construct t259 @0; return 5; case @1; field t249 @0 7; field t257 @1 7; construct t6 @0; primitive t6 @chanSend 10 0; closure t253 @131 1 8 0; primitive t260 @taskSpawn 12; construct t258 @0 13; call t259 @132 0 1 9; construct t259 @1 14 15; return 16; end
  92 param t264; param t264; call t0 @133 1 0; literal t0 @2; primitive t2 @greater 2 3; switch 4; case @1; return 1; otherwise; return 0
  93 param t0; param t0; primitive t0 @intCompare 0 1; return 2
  94 param t0; literal t0 @2; primitive t2 @less 0 1; switch 2; case @1; primitive t0 @negate 0; return 5; otherwise; return 0
  95 param t312; field t311 @1 0; return 1
  96 param t0; param t0; param t0; primitive t0 @multiply 2 0; primitive t0 @subtract 3 1; return 4
  97 param t7; param t5; param t322; switch 2; case @0; literal t5 @53; primitive t6 @bufferAdd 5 0; return 6; case @1; field t321 @0 8; field t322 @1 8; primitive t6 @bufferAdd 1 0; call t6 @159 0 9; literal t5 @29; call t6 @160 0 13 10; return 14; end
  98 param t0; param t5; param t7; primitive t0 @textSize 1; primitive t2 @less 0 3; switch 4; case @1; primitive t3 @textChar 1 0; primitive t4 @textByte 1 0; primitive t0 @byteToInt 8; literal t0 @68; primitive t0 @and 9 10; literal t0 @69; primitive t2 @unequal 11 12; block t6; block t6; literal t3 @70; primitive t2 @equal 7 16; switch 17; case @0; exit 15; otherwise; literal t0 @0; primitive t0 @add 0 22; primitive t0 @textSize 1; primitive t2 @less 23 24; switch 25; case @0; exit 15; otherwise; literal t0 @0; primitive t0 @add 0 30; primitive t3 @textChar 1 31; literal t3 @62; primitive t2 @equal 32 33; switch 34; case @0; exit 15; otherwise; literal t5 @71; primitive t6 @bufferAdd 39 2; exit 14; join t6; switch 13; case @1; literal t3 @60; call t6 @161 7 45 2; exit 14; otherwise; exit 14; join t6; literal t0 @0; primitive t0 @add 0 51; call t6 @85 52 1 2; return 53; otherwise; construct t6 @0; return 56
  99 param t7; param t0; call t6 @100 0 1; return 2
  100 param t7; param t162; closure t330 @162 0; literal t3 @61; call t3 @163 2 3 1; literal t3 @61; literal t3 @72; call t6 @164 4 5 6 0; return 7
  101 param t7; param t5; primitive t6 @bufferAddJson 1 0; return 2
  102 param t7; param t164; switch 1; case @0; construct t6 @0; call t6 @165 0 4; return 5; case @1; field t163 @0 7; call t6 @166 0 8; return 9; end
  103 param t337; param t106; call t338 @167 1; block t335; switch 2; case @0; field t335 @0 5; exit 3 6; case @1; field t31 @0 8; construct t173 @1 9; return 10; end; join t335; construct t336 @1 13; primitive t6 @refSet 14 0; construct t173 @0 15; return 16
  104 param t106; call t0 @30 0; primitive t3 @charOf 1; switch 2; case @60; literal t5 @63; call t344 @168 5 0; block t5; switch 6; case @0; field t5 @0 9; exit 7 10; case @1; field t31 @0 12; construct t173 @1 13; return 14; end; join t5; construct t6 @0; construct t173 @0 18; return 19; case @61; closure t341 @169 0; construct t6 @0; call t173 @170 22 23 0; return 24; case @62; closure t178 @171 0; call t173 @94 27 0; return 28; otherwise; block t6; block t6; literal t5 @73; call t2 @172 33 0; switch 34; case @1; exit 32; otherwise; literal t5 @45; call t2 @172 39 0; switch 40; case @1; exit 32; otherwise; literal t5 @46; call t2 @172 45 0; switch 46; case @1; exit 32; otherwise; literal t5 @74; call t184 @173 51 0; block t0; switch 52; case @0; field t0 @0 55; exit 53 56; case @1; field t31 @0 58; construct t173 @1 59; return 60; end; join t0; exit 31; join t6; exit 31; join t6; construct t6 @0; construct t173 @0 68; return 69
  105 param t178; param t106; literal t3 @62; literal t5 @65; call t173 @178 2 3 1; block t6; switch 4; case @0; exit 5; case @1; field t31 @0 9; construct t173 @1 10; return 11; end; join t6; literal t3 @75; call t2 @176 15 1; switch 16; case @1; construct t6 @0; construct t173 @0 19; return 20; otherwise; construct t346 @0; primitive t347 @refNew 23; call t348 @177 1 0 24; block t6; switch 25; case @0; field t173 @0 28; return 29; case @1; field t2 @0 31; switch 32; case @0; exit 26; otherwise; primitive t346 @refGet 24; switch 37; case @1; field t345 @0 39; field t5 @0 40; field t106 @1 40; call t173 @179 41 42; return 43; otherwise; unreachable; end; join t6; unreachable
  106 param t5; param t357; primitive t356 @refGet 1; switch 2; case @0; literal t5 @73; call t106 @28 5; call t358 @180 6; closure t353 @181 0; call t358 @182 8 7; return 9; case @1; field t355 @0 11; construct t358 @0 12; return 13; end
  107 param t106; literal t5 @79; call t184 @173 1 0; block t0; switch 2; case @0; field t0 @0 5; exit 3 6; case @1; field t31 @0 8; construct t184 @1 9; return 10; end; join t0; call t0 @111 0; field t5 @0 0; call t167 @183 13 14 15; switch 16; case @0; literal t5 @80; call t184 @184 19 13 0; return 20; case @1; field t0 @0 22; construct t184 @0 23; return 24; end
  108 param t106; closure t363 @185; construct t175 @0; call t364 @186 1 2 0; block t175; switch 3; case @0; field t175 @0 6; exit 4 7; case @1; field t31 @0 9; construct t364 @1 10; return 11; end; join t175; call t175 @187 14; construct t364 @0 15; return 16
  109 param t106; literal t5 @63; call t344 @168 1 0; return 2
  110 param t106; literal t5 @73; call t2 @172 1 0; switch 2; case @1; construct t177 @0; construct t367 @0 5; return 6; otherwise; call t368 @188 0; block t176; switch 9; case @0; field t176 @0 12; exit 10 13; case @1; field t31 @0 15; construct t367 @1 16; return 17; end; join t176; construct t177 @1 20; construct t367 @0 21; return 22
  111 param t106; param t168; param t170; param t172; param t5; switch 4; case @37; call t173 @89 1 0; return 7; case @38; call t173 @90 2 0; return 10; case @39; call t173 @91 3 0; return 13; otherwise; call t173 @92 0; return 16
  112 param t7; param t191; switch 1; case @0; literal t5 @81; primitive t6 @bufferAdd 4 0; return 5; case @1; literal t5 @82; primitive t6 @bufferAdd 8 0; field t190 @0 7; call t6 @189 0 10; literal t5 @30; primitive t6 @bufferAdd 12 0; return 13; end
  113 param t372; call t0 @190 0; literal t0 @2; primitive t0 @hashMix 1 2; literal t0 @83; primitive t0 @and 3 4; return 5
  114 param t0; param t0; param t374; param t375; param t376; call t377 @191 0 4; switch 5; case @0; call t6 @192 0 1 2 3 4; return 8; case @1; field t374 @0 10; field t378 @0 4; call t28 @193 4; primitive t0 @vecGet 13 0; call t0 @194 14; construct t377 @1 11 3; primitive t6 @vecSet 12 15 16; return 17; end
  115 param t384; param t0; param t386; call t28 @197 2; field t25 @1 2; primitive t24 @refGet 4; field t0 @1 5; primitive t0 @shiftRight 1 6; call t0 @195 3 1 2 0 7; return 8
  116 param t5; param t5; literal t0 @2; primitive t0 @textSize 0; call t5 @120 2 3 1; primitive t2 @equal 4 0; return 5
  117 param t106; field t30 @1 0; primitive t29 @refGet 1; field t0 @0 2; return 3
  118 param t0; param t106; field t5 @0 1; primitive t0 @textPeek 2 0; block t6; block t6; switch 3; case @3; exit 5; case @49; exit 5; case @84; exit 5; case @85; exit 5; otherwise; exit 4; join t6; literal t0 @0; primitive t0 @add 0 18; call t0 @112 19 1; return 20; join t6; call t6 @198 0 1; return 3
  119 param t228; param t5; literal t0 @2; call t0 @126 0 2 1; primitive t0 @textSize 1; primitive t2 @equal 3 4; return 5
  120 param t3; literal t3 @86; primitive t2 @atLeast 0 1; switch 2; case @0; construct t2 @0; return 5; otherwise; literal t3 @87; primitive t2 @atMost 0 8; return 9
  121 param t5; primitive t0 @textSize 0; literal t0 @88; primitive t2 @atMost 1 2; switch 3; case @1; return 0; otherwise; literal t0 @2; literal t0 @88; call t5 @120 8 9 0; literal t5 @89; primitive t5 @textJoin 10 11; return 12
  122 param t5; param t5; block t0; call t2 @199 0; switch 3; case @1; primitive t0 @textSize 1; literal t0 @0; primitive t0 @subtract 6 7; exit 2 8; otherwise; primitive t0 @textSize 1; exit 2 11; join t0; literal t0 @2; primitive t0 @textSize 1; literal t0 @0; primitive t0 @add 15 16; call t15 @201 13 0 1 14 17; return 18
  123 param t0; param t0; param t5; primitive t5 @textBetween 2 0 1; return 3
  124 param t412; closure t411 @202; construct t409 @0; call t409 @203 1 2 0; return 3
  125 param t415; literal t0 @2; call t0 @204 1 0; return 2
  126 param t5; literal t5 @27; primitive t2 @unequal 0 1; switch 2; case @0; construct t2 @0; return 5; otherwise; closure t228 @114; call t2 @115 8 0; return 9
  127 param t5; param t31; switch 1; case @0; field t5 @0 3; literal t5 @27; primitive t2 @equal 0 5; switch 6; case @1; return 4; otherwise; literal t5 @51; primitive t5 @textJoin 0 11 4; return 12; case @1; literal t5 @52; construct t31 @0 15; call t5 @116 0 16; return 17; case @2; field t5 @0 19; field t31 @1 19; call t2 @117 20; switch 22; case @0; literal t5 @31; call t5 @118 20; literal t5 @53; primitive t5 @textJoin 0 25 26 27; call t5 @119 28; call t5 @116 29 21; return 30; otherwise; block t5; literal t5 @27; primitive t2 @equal 0 34; switch 35; case @1; exit 33 20; otherwise; literal t5 @54; primitive t5 @textJoin 0 40 20; exit 33 41; join t5; call t5 @119 43; call t5 @116 44 21; return 45; case @3; field t0 @0 47; field t31 @1 47; literal t5 @31; primitive t5 @intText 48; literal t5 @53; primitive t5 @textJoin 0 50 51 52; call t5 @119 53; call t5 @116 54 49; return 55; end
  128 param t3; primitive t2 @charIsAlpha 0; switch 1; case @1; construct t2 @1; return 4; otherwise; call t2 @113 0; switch 7; case @1; construct t2 @1; return 10; otherwise; literal t3 @50; primitive t2 @equal 0 13; return 14
  129 param t106; call t0 @30 0; call t0 @111 0; return 2
  130 param t228; param t0; param t5; block t6; literal t0 @2; primitive t2 @atLeast 1 4; switch 5; case @0; exit 3; otherwise; primitive t0 @textSize 2; primitive t2 @less 1 10; switch 11; case @0; exit 3; otherwise; primitive t3 @textChar 2 1; apply t2 0 16; switch 17; case @0; exit 3; otherwise; call t0 @200 1 2; call t0 @126 0 22 2; return 23; join t6; return 1
  131 param t0; param t5; block t6; literal t0 @2; primitive t2 @atLeast 0 3; switch 4; case @0; exit 2; otherwise; primitive t0 @textSize 1; primitive t2 @less 0 9; switch 10; case @0; exit 2; otherwise; primitive t3 @textChar 1 0; call t0 @200 0 1; construct t233 @0 15 16; construct t234 @1 17; return 18; join t6; construct t234 @0; return 21
  132 param t3; primitive t2 @charIsAlpha 0; switch 1; case @1; construct t2 @1; return 4; otherwise; call t2 @113 0; switch 7; case @1; construct t2 @1; return 10; otherwise; literal t3 @58; primitive t2 @equal 0 13; switch 14; case @1; construct t2 @1; return 17; otherwise; literal t3 @59; primitive t2 @equal 0 20; return 21
  133 param t7; param t3; literal t5 @90; primitive t6 @bufferAdd 2 0; literal t3 @91; call t6 @161 1 4 0; literal t5 @90; primitive t6 @bufferAdd 6 0; return 7
  134 param t424; literal t0 @2; primitive t425 @chanReceive 0; call t426 @205 1 2; return 3
  135 param t251; param t249; param t118; param t6; apply t250 0 1; call t252 @130 2; return 4
  136 param t276; param t277; call t277 @135 1; construct t278 @0 2 0; return 3
  137 param t431; switch 0; case @0; primitive t432 @vecNew; return 3; case @1; field t430 @0 5; literal t0 @2; call t0 @206 0; primitive t432 @vecFilled 8 6; call t432 @207 7 0 9; return 10; end
  138 param t138; param t6; constant t0 @139; primitive t6 @chanSend 2 0; literal t0 @0; list t39 4; call t28 @140 5; return 6
  139 param t82; param t0; primitive t0 @refGet 0; primitive t0 @add 1 2; return 3
  140 param t82; param t6; literal t0 @23; primitive t6 @refSet 2 0; closure t14 @141 0; return 4
  141 param t0; constant t0 @139; primitive t0 @add 0 1; return 2
  142 param t0; param t0; primitive t0 @multiply 0 1; return 2
  143 param t3; param t3; param t7; primitive t0 @charCode 0; block t6; block t6; primitive t2 @equal 0 1; switch 6; case @1; exit 5; otherwise; literal t3 @92; primitive t2 @equal 0 11; switch 12; case @0; exit 4; otherwise; exit 5; join t6; literal t5 @93; primitive t6 @bufferAdd 19 2; primitive t6 @bufferAddChar 0 2; return 21; join t6; block t6; literal t0 @49; primitive t2 @atLeast 3 25; switch 26; case @0; exit 24; otherwise; block t6; literal t0 @94; primitive t2 @less 3 32; switch 33; case @1; exit 31; otherwise; literal t0 @95; primitive t2 @greater 3 38; switch 39; case @0; exit 24; otherwise; exit 31; join t6; primitive t6 @bufferAddChar 0 2; return 46; join t6; switch 0; case @96; literal t5 @100; primitive t6 @bufferAdd 51 2; return 52; case @97; literal t5 @101; primitive t6 @bufferAdd 55 2; return 56; case @98; literal t5 @102; primitive t6 @bufferAdd 59 2; return 60; case @99; literal t5 @103; primitive t6 @bufferAdd 63 2; return 64; otherwise; literal t5 @104; primitive t6 @bufferAdd 67 2; block t6; literal t0 @105; primitive t2 @atLeast 3 70; switch 71; case @1; literal t0 @14; primitive t0 @shiftRight 3 74; primitive t5 @intText 75; primitive t6 @bufferAdd 76 2; exit 69; otherwise; exit 69; join t6; literal t5 @106; literal t0 @107; primitive t0 @and 3 83; primitive t3 @textChar 82 84; primitive t6 @bufferAddChar 85 2; literal t5 @36; primitive t6 @bufferAdd 87 2; return 88
  144 param t3; param t3; param t3; param t7; block t6; primitive t2 @equal 0 1; switch 5; case @1; primitive t6 @bufferAddChar 1 3; exit 4; otherwise; exit 4; join t6; primitive t6 @bufferAddChar 2 3; return 13
  145 param t455; param t452; param t456; switch 2; case @0; return 1; case @1; field t453 @0 6; field t456 @1 6; apply t454 0 1; apply t452 9 7; call t452 @223 0 10 8; return 11; end
  146 param t7; param t3; param t460; primitive t6 @bufferAddChar 1 0; call t6 @224 0 2; literal t3 @76; return 5
  147 param t7; param t6; literal t5 @73; primitive t6 @bufferAdd 2 0; return 3
  148 param t5; param t106; call t0 @30 1; literal t3 @60; primitive t0 @charCode 3; primitive t2 @unequal 2 4; switch 5; case @1; call t344 @225 0 1; return 8; otherwise; call t0 @111 1; literal t0 @0; primitive t0 @add 11 12; field t5 @0 1; call t0 @226 13 14; field t5 @0 1; primitive t0 @textPeek 16 15; literal t3 @60; primitive t0 @charCode 18; primitive t2 @unequal 17 19; switch 20; case @1; primitive t7 @bufferNew; call t344 @227 13 23 1; return 24; otherwise; literal t0 @0; primitive t0 @add 15 27; call t6 @198 28 1; field t5 @0 1; call t5 @120 13 15 30; construct t344 @0 31; return 32
  149 param t469; param t467; param t106; literal t3 @61; literal t5 @64; call t173 @178 3 4 2; block t6; switch 5; case @0; exit 6; case @1; field t31 @0 10; construct t468 @1 11; return 12; end; join t6; literal t3 @72; call t2 @176 16 2; switch 17; case @1; construct t468 @0 1; return 20; otherwise; literal t0 @2; call t468 @228 0 2 23 1; return 24
  150 param t5; param t106; call t0 @124 1; literal t0 @2; primitive t0 @textSize 0; call t476 @230 1 2 0 3 4; switch 5; case @0; field t2 @0 7; return 8; otherwise; primitive t0 @textSize 0; primitive t0 @add 2 11; call t6 @198 12 1; construct t2 @1; return 14
  151 param t5; param t106; call t0 @124 1; field t5 @0 1; block t0; primitive t0 @textPeek 3 2; literal t3 @58; primitive t0 @charCode 6; primitive t2 @equal 5 7; switch 8; case @1; literal t0 @0; primitive t0 @add 2 11; exit 4 12; otherwise; exit 4 2; join t0; block t0; primitive t0 @textPeek 3 16; literal t3 @86; primitive t0 @charCode 19; primitive t2 @equal 18 20; switch 21; case @1; literal t0 @0; primitive t0 @add 16 24; exit 17 25; otherwise; call t0 @231 16 3; exit 17 28; join t0; primitive t82 @refNew 30; primitive t0 @refGet 31; primitive t2 @equal 32 2; switch 33; case @1; call t184 @232 0 1; return 36; otherwise; block t6; block t6; primitive t0 @refGet 31; primitive t2 @greater 41 16; switch 42; case @0; exit 40; otherwise; primitive t0 @refGet 31; primitive t0 @textPeek 3 47; literal t3 @59; primitive t0 @charCode 49; primitive t2 @equal 48 50; switch 51; case @0; exit 40; otherwise; primitive t0 @refGet 31; literal t0 @0; primitive t0 @add 56 57; call t0 @231 58 3; primitive t6 @refSet 59 31; exit 39; join t6; exit 39; join t6; block t6; block t6; primitive t0 @refGet 31; literal t0 @0; primitive t0 @subtract 67 68; primitive t0 @textPeek 3 69; call t2 @233 70; switch 71; case @0; exit 66; otherwise; primitive t0 @refGet 31; primitive t0 @textPeek 3 76; literal t0 @49; primitive t0 @or 77 78; literal t3 @109; primitive t0 @charCode 80; primitive t2 @equal 79 81; switch 82; case @0; exit 66; otherwise; primitive t0 @refGet 31; literal t0 @0; primitive t0 @add 87 88; primitive t0 @textPeek 3 89; block t0; block t6; block t6; literal t3 @110; primitive t0 @charCode 94; primitive t2 @equal 90 95; switch 96; case @1; exit 93; otherwise; literal t3 @58; primitive t0 @charCode 101; primitive t2 @equal 90 102; switch 103; case @0; exit 92; otherwise; exit 93; join t6; primitive t0 @refGet 31; literal t0 @9; primitive t0 @add 110 111; exit 91 112; join t6; primitive t0 @refGet 31; literal t0 @0; primitive t0 @add 115 116; exit 91 117; join t0; call t0 @231 119 3; primitive t6 @refSet 120 31; exit 65; join t6; exit 65; join t6; primitive t0 @refGet 31; call t6 @198 126 1; primitive t0 @refGet 31; literal t0 @0; primitive t0 @subtract 128 129; primitive t0 @textPeek 3 130; call t2 @233 131; switch 132; case @1; construct t184 @0 2; return 135; otherwise; literal t5 @111; call t184 @234 138; return 139
  152 param t106; param t6; call t173 @92 0; return 2
  153 param t106; param t5; call t173 @92 0; return 2
  154 param t3; param t5; param t106; call t0 @30 2; primitive t0 @charCode 0; primitive t2 @unequal 3 4; switch 5; case @1; call t173 @179 1 2; return 8; otherwise; field t30 @1 2; primitive t29 @refGet 11; field t0 @1 12; literal t0 @112; primitive t2 @atLeast 13 14; switch 15; case @1; literal t5 @113; call t173 @235 18; return 19; otherwise; field t0 @0 12; literal t0 @0; primitive t0 @add 22 23; field t0 @1 12; literal t0 @0; primitive t0 @add 25 26; update t29 @0 12 24; update t29 @1 28 27; field t30 @1 2; primitive t6 @refSet 29 30; construct t173 @0 31; return 32
  155 param t3; param t106; call t2 @175 0 1; switch 2; case @0; construct t2 @0; return 5; otherwise; field t30 @1 1; primitive t29 @refGet 8; field t30 @1 1; primitive t29 @refGet 10; field t0 @1 11; literal t0 @0; primitive t0 @subtract 12 13; update t29 @1 9 14; field t30 @1 1; primitive t6 @refSet 15 16; construct t2 @1; return 18
  156 param t106; literal t5 @114; call t344 @168 1 0; block t5; switch 2; case @0; field t5 @0 5; exit 3 6; case @1; field t31 @0 8; construct t344 @1 9; return 10; end; join t5; literal t3 @115; call t2 @175 14 0; switch 15; case @1; construct t344 @0 13; return 18; otherwise; literal t5 @116; call t344 @225 21 0; return 22
  157 param t3; param t106; call t0 @30 1; primitive t0 @charCode 0; primitive t2 @unequal 2 3; switch 4; case @1; construct t2 @0; return 7; otherwise; call t0 @111 1; literal t0 @0; primitive t0 @add 10 11; call t6 @198 12 1; construct t2 @1; return 14
  158 param t5; param t106; call t31 @31 0 1; construct t489 @1 2; return 3
  159 param t106; param t178; param t347; construct t2 @1; switch 3; case @0; construct t2 @0; construct t348 @1 6; return 7; otherwise; call t344 @174 0; block t5; switch 10; case @0; field t5 @0 13; exit 11 14; case @1; field t31 @0 16; construct t173 @1 17; construct t348 @0 18; return 19; end; join t5; block t6; apply t173 1 22; switch 24; case @0; exit 23; case @1; field t31 @0 28; construct t31 @2 22 29; construct t173 @1 30; construct t348 @0 31; return 32; end; join t6; literal t3 @76; call t2 @175 36 0; switch 37; case @0; literal t3 @75; call t2 @176 40 0; switch 41; case @1; construct t6 @0; construct t173 @0 44; construct t348 @0 45; return 46; otherwise; literal t5 @77; construct t345 @0 49 0; construct t346 @1 50; primitive t6 @refSet 51 2; construct t2 @1; construct t348 @1 53; return 54; otherwise; call t348 @177 0 1 2; return 57
  160 param t494; param t496; switch 1; case @0; field t495 @0 3; construct t497 @0 4; return 5; case @1; field t492 @0 7; apply t493 0 8; construct t497 @1 9; return 10; end
  161 param t5; param t31; literal t5 @78; construct t31 @0 2; construct t31 @2 0 3; return 4
  162 param t0; param t0; param t5; primitive t0 @subtract 1 0; literal t0 @117; primitive t2 @greater 3 4; switch 5; case @1; call t5 @120 0 1 2; call t167 @237 8; return 9; otherwise; primitive t0 @textPeek 2 0; literal t3 @58; primitive t0 @charCode 13; primitive t2 @equal 12 14; literal t0 @2; primitive t82 @refNew 16; block t0; switch 15; case @1; literal t0 @0; primitive t0 @add 0 21; exit 18 22; otherwise; exit 18 0; join t0; call t500 @236 2 17 26 1; switch 27; case @0; field t167 @0 29; return 30; otherwise; block t0; switch 15; case @1; primitive t0 @refGet 17; primitive t0 @negate 36; exit 33 37; otherwise; primitive t0 @refGet 17; exit 33 40; join t0; construct t167 @1 42; return 43
  163 param t5; param t0; param t106; call t0 @111 2; field t5 @0 2; call t5 @120 1 3 4; call t5 @119 5; call t6 @198 1 2; literal t5 @66; literal t5 @67; primitive t5 @textJoin 8 0 9 6; call t509 @238 10; return 11
  164 param t514; construct t514 @0; call t514 @239 1 0; return 2
  165 param t519; param t516; param t106; closure t522 @241 0 2; call t521 @242 3 1 2; return 4
  166 param t175; param t174; construct t175 @1 1 0; return 2
  167 param t0; param t530; call t28 @243 1; primitive t0 @vecGet 2 0; literal t0 @2; primitive t2 @equal 3 4; switch 5; case @1; construct t531 @0; return 8; otherwise; field t532 @0 1; call t0 @194 3; primitive t531 @vecGet 11 12; return 13
  168 param t0; param t0; param t535; param t536; param t537; construct t538 @1 2 3; field t539 @0 4; primitive t6 @vecPush 5 6; block t6; call t2 @244 2 2; switch 9; case @1; call t28 @245 4; field t539 @0 4; primitive t0 @vecLength 13; primitive t0 @or 1 14; primitive t6 @vecSet 12 0 15; exit 8; otherwise; exit 8; join t6; literal t0 @14; call t0 @246 4; primitive t0 @multiply 21 22; literal t0 @1; call t28 @245 4; primitive t0 @vecLength 25; primitive t0 @multiply 24 26; primitive t2 @greater 23 27; switch 28; case @1; call t0 @246 4; field t25 @1 4; call t6 @247 31 32; return 33; otherwise; construct t6 @0; return 36
  169 param t0; literal t0 @118; primitive t0 @and 0 1; literal t0 @0; primitive t0 @subtract 2 3; return 4
  170 param t547; field t25 @1 0; primitive t24 @refGet 1; field t28 @0 2; return 3
  171 param t28; param t0; param t386; param t384; param t0; primitive t0 @vecLength 0; literal t0 @0; primitive t0 @subtract 5 6; primitive t0 @and 4 7; primitive t0 @vecGet 0 8; literal t0 @2; primitive t2 @equal 9 10; switch 11; case @1; return 8; otherwise; primitive t0 @xor 9 1; literal t0 @49; primitive t0 @shiftRight 16 17; literal t0 @2; primitive t2 @unequal 18 19; switch 20; case @1; literal t0 @0; primitive t0 @add 8 23; call t0 @195 0 1 2 3 24; return 25; otherwise; field t388 @0 2; call t0 @194 9; primitive t387 @vecGet 28 29; block t6; switch 30; case @1; field t384 @0 33; call t2 @196 34 3; switch 35; case @1; return 8; otherwise; exit 31; otherwise; exit 31; join t6; literal t0 @0; primitive t0 @add 8 44; call t0 @195 0 1 2 3 45; return 46
  172 param t0; param t106; field t30 @1 1; primitive t29 @refGet 2; update t29 @0 3 0; field t30 @1 1; primitive t6 @refSet 4 5; return 6
  173 param t5; primitive t0 @textSize 0; literal t0 @2; primitive t2 @equal 1 2; return 3
  174 param t0; param t5; primitive t0 @textPeek 1 0; block t0; literal t0 @68; primitive t2 @less 2 4; switch 5; case @1; literal t0 @0; exit 3 8; otherwise; literal t0 @119; primitive t2 @less 2 11; switch 12; case @1; literal t0 @9; exit 3 15; otherwise; literal t0 @120; primitive t2 @less 2 18; switch 19; case @1; literal t0 @1; exit 3 22; otherwise; literal t0 @14; exit 3 25; join t0; primitive t0 @add 0 27; return 28
  175 param t0; param t5; param t5; param t0; param t0; block t6; block t6; literal t0 @2; primitive t2 @atMost 4 7; switch 8; case @1; exit 6; otherwise; primitive t2 @greater 3 0; switch 13; case @0; exit 5; otherwise; exit 6; join t6; construct t15 @0; return 20; join t6; block t0; call t2 @199 1; switch 24; case @1; call t0 @200 3 2; exit 23 27; otherwise; primitive t0 @textFind 2 1 3; exit 23 30; join t0; block t0; literal t0 @2; primitive t2 @less 32 34; switch 35; case @1; primitive t0 @textSize 2; exit 33 38; otherwise; exit 33 32; join t0; primitive t5 @textBetween 2 3 42; primitive t0 @textSize 1; primitive t0 @add 42 44; literal t0 @0; primitive t0 @subtract 4 46; call t15 @201 0 1 2 45 47; construct t15 @1 43 48; return 49
  176 param t409; param t408; construct t409 @1 1; return 2
  177 param t0; param t552; switch 1; case @0; return 0; case @1; field t552 @1 5; literal t0 @0; primitive t0 @add 0 7; call t0 @248 8 6; return 9; end
  178 param t0; param t556; block t6; literal t0 @2; primitive t2 @atLeast 0 3; switch 4; case @0; exit 2; otherwise; primitive t0 @vecLength 1; primitive t2 @less 0 9; switch 10; case @0; exit 2; otherwise; primitive t555 @vecGet 1 0; construct t557 @1 15; return 16; join t6; construct t557 @0; return 19
  179 param t0; param t561; param t562; switch 1; case @0; return 2; case @1; field t560 @0 6; field t561 @1 6; primitive t6 @vecSet 2 0 7; literal t0 @0; primitive t0 @add 0 10; call t562 @249 11 8 2; return 12; end
  180 param t6; call t0 @208; literal t0 @0; primitive t0 @add 1 2; return 3
  181 param t139; param t6; call t0 @65 0; return 2
  182 param t14; param t6; literal t0 @0; apply t0 0 2; return 3
  183 param t6; closure t14 @54; construct t139 @0 1; return 2
  184 param t6; constant t0 @139; return 1
  185 param t6; closure t434 @209; primitive t138 @taskSpawn 1; construct t438 @0 2; call t0 @210 3; return 4
  186 param t82; param t6; primitive t0 @refGet 0; return 2
  187 param t6; literal t0 @0; primitive t82 @refNew 1; closure t434 @211 2; primitive t138 @taskSpawn 3; construct t438 @0 4; call t0 @210 5; return 6
  188 param t6; call t140 @69; call t0 @70 1; return 2
  189 param t6; call t0 @71; return 1
  190 param t39; literal t0 @2; call t0 @251 1 0; return 2
  191 param t0; param t5; primitive t0 @textPeek 1 0; block t6; block t6; literal t0 @49; primitive t2 @less 2 5; switch 6; case @1; exit 4; otherwise; literal t3 @60; primitive t0 @charCode 11; primitive t2 @equal 2 12; switch 13; case @1; exit 4; otherwise; literal t3 @92; primitive t0 @charCode 18; primitive t2 @equal 2 19; switch 20; case @0; exit 3; otherwise; exit 4; join t6; return 0; join t6; literal t0 @0; primitive t0 @add 0 29; call t0 @226 30 1; return 31
  192 param t0; param t7; param t106; field t5 @0 2; call t0 @226 0 3; field t5 @0 2; call t5 @120 0 4 5; primitive t6 @bufferAdd 6 1; call t6 @198 4 2; field t5 @0 2; primitive t0 @textPeek 9 4; primitive t3 @charOf 10; switch 11; case @60; literal t0 @0; primitive t0 @add 4 14; call t6 @198 15 2; primitive t5 @bufferText 1; construct t344 @0 17; return 18; case @92; field t5 @0 2; call t234 @252 4 21; switch 22; case @0; literal t5 @121; call t344 @253 25; return 26; case @1; field t233 @0 28; field t3 @0 29; field t0 @1 29; primitive t6 @bufferAddChar 30 1; call t344 @227 31 1 2; return 33; end; otherwise; block t6; literal t3 @99; primitive t2 @less 11 38; switch 39; case @1; exit 37; otherwise; literal t3 @122; primitive t2 @greater 11 44; switch 45; case @1; exit 37; otherwise; literal t5 @123; call t344 @253 50; return 51; join t6; literal t5 @124; call t344 @253 54; return 55
  193 param t469; param t106; param t0; param t467; apply t468 0 3; switch 4; case @0; field t467 @0 6; literal t3 @76; call t2 @175 8 1; switch 9; case @1; literal t0 @0; primitive t0 @add 2 12; call t468 @228 0 1 13 7; return 14; otherwise; literal t3 @72; call t2 @176 17 1; switch 18; case @1; construct t468 @0 7; return 21; otherwise; literal t5 @108; call t468 @229 24 1; return 25; case @1; field t31 @0 27; construct t31 @3 2 28; construct t468 @1 29; return 30; end
  194 param t106; param t0; param t5; param t0; param t0; primitive t2 @less 3 4; switch 5; case @1; field t5 @0 0; primitive t0 @add 1 3; primitive t0 @textPeek 8 9; primitive t0 @textPeek 2 3; primitive t2 @unequal 10 11; switch 12; case @1; construct t2 @0; construct t476 @0 15; return 16; otherwise; literal t0 @0; primitive t0 @add 3 19; call t476 @230 0 1 2 20 4; return 21; otherwise; construct t2 @0; construct t476 @1 24; return 25
  195 param t0; param t5; primitive t0 @textPeek 1 0; call t2 @233 2; switch 3; case @1; literal t0 @0; primitive t0 @add 0 6; call t0 @231 7 1; return 8; otherwise; return 0
  196 param t0; literal t3 @86; primitive t0 @charCode 1; primitive t2 @atLeast 0 2; switch 3; case @0; construct t2 @0; return 6; otherwise; literal t3 @87; primitive t0 @charCode 9; primitive t2 @atMost 0 10; return 11
  197 param t5; construct t31 @0 0; construct t569 @1 1; return 2
  198 param t5; literal t0 @3; call t167 @254 1 0; return 2
  199 param t5; param t82; param t0; param t0; primitive t2 @less 2 3; switch 4; case @1; primitive t0 @textPeek 0 2; call t2 @233 7; switch 8; case @0; construct t167 @0; construct t500 @0 11; return 12; otherwise; literal t0 @3; primitive t0 @refGet 1; primitive t0 @multiply 15 16; primitive t0 @add 17 7; literal t3 @86; primitive t0 @charCode 19; primitive t0 @subtract 18 20; primitive t6 @refSet 21 1; literal t0 @0; primitive t0 @add 2 23; call t500 @236 0 1 24 3; return 25; otherwise; construct t2 @0; construct t500 @1 28; return 29
  200 param t572; param t572; switch 1; case @0; return 0; case @1; field t571 @0 5; field t572 @1 5; construct t572 @1 6 0; call t572 @255 8 7; return 9; end
  201 param t519; param t106; param t516; apply t518 0 2; call t520 @240 1; block t517; switch 4; case @0; field t517 @0 7; exit 5 8; case @1; field t31 @0 10; construct t521 @1 11; return 12; end; join t517; apply t516 3 15; construct t521 @0 16; return 17
  202 param t577; field t579 @0 0; primitive t0 @vecLength 1; field t25 @1 0; primitive t24 @refGet 3; field t0 @2 4; primitive t0 @subtract 2 5; return 6
  203 param t0; param t25; literal t0 @1; primitive t82 @refNew 2; call t6 @256 3 0; block t6; primitive t0 @refGet 3; literal t0 @125; primitive t2 @greater 6 7; switch 8; case @1; literal t5 @126; primitive t6 @crash 11; exit 5; otherwise; exit 5; join t6; literal t0 @0; primitive t0 @refGet 3; primitive t0 @shiftLeft 17 18; literal t0 @2; primitive t28 @vecFilled 19 20; literal t0 @0; primitive t0 @refGet 3; primitive t0 @shiftLeft 22 23; literal t0 @0; primitive t0 @subtract 24 25; primitive t24 @refGet 1; field t28 @0 27; literal t0 @2; primitive t0 @vecLength 28; call t6 @259 28 3 26 21 29 30; primitive t24 @refGet 1; literal t0 @127; primitive t0 @refGet 3; primitive t0 @subtract 33 34; update t24 @0 32 21; update t24 @1 36 35; primitive t6 @refSet 37 1; return 38
  204 param t0; param t39; switch 1; case @0; return 0; case @1; field t0 @0 5; field t39 @1 5; primitive t0 @add 0 6; call t0 @251 8 7; return 9; end
  205 param t0; param t5; literal t0 @0; primitive t0 @add 0 2; primitive t0 @textPeek 1 3; primitive t3 @charOf 4; block t6; block t6; switch 5; case @60; exit 7; case @92; exit 7; case @132; exit 7; otherwise; exit 6; join t6; literal t0 @9; primitive t0 @add 0 18; construct t233 @0 5 19; construct t234 @1 20; return 21; join t6; switch 5; case @25; literal t3 @133; literal t0 @9; primitive t0 @add 0 27; construct t233 @0 26 28; construct t234 @1 29; return 30; case @128; literal t3 @96; literal t0 @9; primitive t0 @add 0 34; construct t233 @0 33 35; construct t234 @1 36; return 37; case @129; literal t3 @98; literal t0 @9; primitive t0 @add 0 41; construct t233 @0 40 42; construct t234 @1 43; return 44; case @130; literal t3 @97; literal t0 @9; primitive t0 @add 0 48; construct t233 @0 47 49; construct t234 @1 50; return 51; case @131; literal t3 @134; literal t0 @9; primitive t0 @add 0 55; construct t233 @0 54 56; construct t234 @1 57; return 58; otherwise; call t167 @260 0 1; block t0; switch 61; case @0; construct t234 @0; return 65; case @1; field t0 @0 67; exit 62 68; end; join t0; literal t0 @135; primitive t0 @add 0 72; call t167 @260 73 1; block t6; switch 74; case @1; literal t0 @136; primitive t2 @less 71 78; switch 79; case @1; exit 75; otherwise; literal t0 @137; primitive t2 @greater 71 84; switch 85; case @1; exit 75; otherwise; field t0 @0 77; literal t0 @138; primitive t2 @less 90 91; switch 92; case @1; exit 75; otherwise; literal t0 @139; primitive t2 @greater 90 97; switch 98; case @1; exit 75; otherwise; literal t0 @140; literal t0 @136; primitive t0 @subtract 71 104; literal t0 @3; primitive t0 @shiftLeft 105 106; primitive t0 @add 103 107; primitive t0 @add 108 90; literal t0 @138; primitive t0 @subtract 109 110; primitive t3 @charOf 111; literal t0 @141; primitive t0 @add 0 113; construct t233 @0 112 114; construct t234 @1 115; return 116; otherwise; exit 75; join t6; primitive t3 @charOf 71; literal t0 @135; primitive t0 @add 0 122; construct t233 @0 121 123; construct t234 @1 124; return 125
  206 param t0; param t5; literal t0 @2; primitive t0 @textPeek 1 2; literal t3 @58; primitive t0 @charCode 4; primitive t2 @equal 3 5; block t0; block t6; block t6; switch 6; case @1; exit 9; otherwise; literal t0 @2; primitive t0 @textPeek 1 14; literal t3 @110; primitive t0 @charCode 16; primitive t2 @equal 15 17; switch 18; case @0; exit 8; otherwise; exit 9; join t6; literal t0 @0; exit 7 25; join t6; literal t0 @2; exit 7 28; join t0; block t0; switch 6; case @1; constant t0 @262; exit 31 34; otherwise; constant t0 @264; primitive t0 @negate 37; exit 31 38; join t0; block t6; block t6; literal t0 @9; primitive t2 @less 0 43; switch 44; case @1; exit 42; otherwise; literal t0 @142; primitive t2 @greater 0 49; switch 50; case @1; exit 42; otherwise; primitive t0 @textSize 1; primitive t2 @equal 30 55; switch 56; case @0; exit 41; otherwise; exit 42; join t6; construct t167 @0; return 63; join t6; literal t0 @2; call t167 @263 1 6 0 40 30 66; return 67
  207 param t597; param t0; primitive t0 @vecLength 0; primitive t2 @less 1 2; return 3
  208 param t82; param t0; literal t0 @0; primitive t0 @refGet 0; primitive t0 @shiftLeft 2 3; literal t0 @9; primitive t0 @multiply 5 1; primitive t2 @less 4 6; switch 7; case @0; construct t6 @0; return 10; otherwise; primitive t0 @refGet 0; literal t0 @0; primitive t0 @add 13 14; primitive t6 @refSet 15 0; call t6 @256 0 1; return 17
  209 param t28; param t82; param t0; param t28; param t0; param t0; primitive t2 @less 4 5; switch 6; case @1; block t6; call t2 @258 0 4; switch 10; case @0; exit 9; otherwise; primitive t0 @vecGet 0 4; literal t0 @2; primitive t2 @equal 15 16; switch 17; case @1; exit 9; otherwise; literal t0 @127; primitive t0 @refGet 1; primitive t0 @subtract 22 23; primitive t0 @shiftRight 15 24; primitive t0 @and 25 2; primitive t82 @refNew 26; call t6 @257 3 27 2; primitive t0 @refGet 27; primitive t6 @vecSet 3 29 15; exit 9; join t6; literal t0 @0; primitive t0 @add 4 33; call t6 @259 0 1 2 3 34 5; return 35; otherwise; construct t6 @0; return 38
  210 param t28; param t82; param t0; primitive t0 @refGet 1; primitive t0 @vecGet 0 3; literal t0 @2; primitive t2 @unequal 4 5; switch 6; case @0; construct t6 @0; return 9; otherwise; primitive t0 @refGet 1; literal t0 @0; primitive t0 @add 12 13; primitive t0 @and 14 2; primitive t6 @refSet 15 1; call t6 @257 0 1 2; return 17
  211 param t0; param t5; block t6; block t6; primitive t0 @textPeek 1 0; literal t3 @92; primitive t0 @charCode 5; primitive t2 @unequal 4 6; switch 7; case @1; exit 3; otherwise; literal t0 @0; primitive t0 @add 0 12; primitive t0 @textPeek 1 13; literal t3 @143; primitive t0 @charCode 15; primitive t2 @unequal 14 16; switch 17; case @0; exit 2; otherwise; exit 3; join t6; construct t167 @0; return 24; join t6; literal t0 @2; primitive t82 @refNew 27; literal t0 @9; primitive t0 @add 0 29; literal t0 @135; primitive t0 @add 0 31; call t500 @265 28 1 30 32; switch 33; case @0; field t167 @0 35; return 36; otherwise; primitive t0 @refGet 28; construct t167 @1 39; return 40
  212 literal t0 @144; return 0
  213 literal t0 @145; return 0
  214 param t0; param t3; block t0; call t2 @113 1; switch 3; case @1; primitive t0 @charCode 1; literal t3 @86; primitive t0 @charCode 7; primitive t0 @subtract 6 8; exit 2 9; otherwise; block t6; literal t3 @24; primitive t2 @atLeast 1 13; switch 14; case @0; exit 12; otherwise; literal t3 @146; primitive t2 @atMost 1 19; switch 20; case @0; exit 12; otherwise; primitive t0 @charCode 1; literal t3 @24; primitive t0 @charCode 26; primitive t0 @subtract 25 27; literal t0 @3; primitive t0 @add 28 29; exit 2 30; join t6; block t6; literal t3 @147; primitive t2 @atLeast 1 34; switch 35; case @0; exit 33; otherwise; literal t3 @148; primitive t2 @atMost 1 40; switch 41; case @0; exit 33; otherwise; primitive t0 @charCode 1; literal t3 @147; primitive t0 @charCode 47; primitive t0 @subtract 46 48; literal t0 @3; primitive t0 @add 49 50; exit 2 51; join t6; exit 2 0; join t0; primitive t2 @less 55 0; switch 56; case @1; construct t167 @1 55; return 59; otherwise; construct t167 @0; return 62
  215 param t5; param t2; param t0; param t0; param t0; param t0; primitive t0 @textSize 0; primitive t2 @atLeast 4 6; switch 7; case @1; block t0; switch 1; case @1; exit 10 5; otherwise; primitive t0 @negate 5; exit 10 15; join t0; construct t167 @1 17; return 18; otherwise; primitive t0 @textPeek 0 4; primitive t3 @charOf 21; call t167 @261 2 22; block t6; switch 23; case @1; field t0 @0 26; block t6; block t6; constant t0 @262; literal t0 @135; primitive t0 @shiftRight 30 31; primitive t2 @greater 5 32; switch 33; case @1; exit 29; otherwise; primitive t0 @add 3 27; primitive t0 @divide 38 2; primitive t2 @atLeast 5 39; switch 40; case @0; exit 28; otherwise; exit 29; join t6; literal t0 @0; primitive t0 @add 4 47; primitive t0 @multiply 5 2; primitive t0 @subtract 49 27; call t167 @263 0 1 2 3 48 50; return 51; join t6; exit 24; otherwise; exit 24; join t6; construct t167 @0; return 58
  216 param t82; param t5; param t0; param t0; primitive t2 @less 2 3; switch 4; case @1; literal t0 @105; primitive t0 @refGet 0; primitive t0 @multiply 7 8; literal t0 @105; primitive t0 @textPeek 1 2; primitive t3 @charOf 11; call t167 @261 10 12; block t0; switch 13; case @0; construct t167 @0; construct t500 @0 17; return 18; case @1; field t0 @0 20; exit 14 21; end; join t0; primitive t0 @add 9 24; primitive t6 @refSet 25 0; literal t0 @0; primitive t0 @add 2 27; call t500 @265 0 1 28 3; return 29; otherwise; construct t2 @0; construct t500 @1 32; return 33
places: |
  0 14:14 14:14
  1 15:21 15:13 15:13
  2 17:10:n 17:36 17:37 17:33 17:27 17:43
  3 18:9:x 18:20
  4 19:9:x 19:15:y 19:26
  5 20:9:x 20:15:y 20:31 20:31
  6 21:13:x 21:19:y 21:30 21:30
  7 22:10:f 22:21:x 22:32 22:32
  8 23:11:x 23:17:tag 23:41 23:35 23:35
  9 24:11:f 24:26:x 24:37
  10 25:11:x 25:35 25:45 25:45
  11 26:9:f 26:31:x 26:39:y 26:54 26:54 26:54
  12 27:8:action 27:31:f 27:61 27:59 27:59
  13 28:9:xs 28:30 0:0 28:47 28:47 0:0 28:30:rest 28:68 28:68 0:0
  14 29:8:xs 29:30 29:29 29:29
  15 30:9:xs 30:24:n 30:46 30:44 30:44 0:0 30:66 30:64 30:53 30:53 0:0 30:74 30:74
  16 31:9:i 31:17:n 31:25:sum 31:47 31:47 0:0 31:65 31:63 31:75 31:56 31:56 0:0 31:85
  17 32:9:i 32:17:n 32:37 32:37 0:0 32:55 32:53 32:46 32:46 0:0 32:66
  18 33:9:n 33:17:i 33:37 33:37 0:0 33:55 33:53 33:46 33:46 0:0 33:66
  19 34:9:i 34:17:n 34:32 34:32
  20 35:10:i 35:18:n 35:38 35:38 0:0 35:57 35:55 35:64 35:62 35:47 35:47 0:0 35:72
  21 36:11:i 36:19:n 36:39 36:39 0:0 36:48 0:0 36:66 36:64 36:55 36:55
  22 37:10:count 37:27:steps 38:26 38:15 38:15:apart 39:28 39:17 39:17:sharing 40:3 40:21 40:20 40:26 40:46 40:26 40:24 40:67 40:60 40:73 40:51 40:49 40:49
  23 42:29 42:21 42:21
  24 43:13:action 43:29:known 44:28 44:17 44:17:reading 45:28 45:17 45:17:unknown 46:28 46:17 46:17:holding 47:27 47:16 47:16:giving 48:27 48:16 48:16:nested 49:28 49:17 49:17:lending 50:26 50:15 50:15:quiet 51:13 51:35 51:33 51:57 51:55 51:83 51:79 51:77:sum 52:9 52:7 52:30 52:28 52:52 52:50 52:94 52:83 52:83 52:72 52:70 52:70
  25 54:9:x 54:31 54:31
  26 66:28 66:22:low 66:38 66:32:high 67:3 67:16 68:17 68:20 68:12 68:36 68:39 68:27 68:52 68:55 68:45 68:68 68:71 68:61 68:84 68:90 68:77 68:115 68:110 68:105 68:100 68:95 69:19 69:26 69:12 69:37 69:44 69:30 69:62 69:57 69:66 69:51 69:76 69:101 69:70 69:111 69:118 69:105 69:128 69:133 69:122 70:25 70:20 70:15 70:52 70:55 70:48 70:61 70:44 70:39 70:34 70:32 0:0 70:76 70:70 0:0 70:96 0:0 0:0 70:96 0:0 0:0 70:104 0:0 70:70 70:68:sizes 71:21 71:24 71:16 71:35 71:38 71:29 71:27 71:50 71:53 71:43 71:41 71:72 71:64 71:85 71:76 71:58 71:56:counts 72:10 72:26 72:34 72:37 72:21 72:19 72:53 72:46 72:42 72:40 72:69 72:68 72:73 72:63 72:61 72:83 72:86 72:89 72:78 72:76 72:99 72:102 72:94 72:92 72:111 72:107 72:105 72:121 72:119 72:136 72:139 72:135 72:130 72:144 72:3 72:3
  27 3:29:x 3:44
  28 3:55:x 3:74 3:72 3:72
  29 3:87:x 3:102 3:102
  30 4:30:x 4:46 4:46
  31 4:57:x 4:74 4:74
  32 4:88:x 4:104 4:104
  33 6:11:box 6:40 6:31 6:31
  34 7:11:box 7:60 7:51 7:34 7:34
  35 8:13:box 8:33 8:33
  36 57:25:label 57:59 57:69 57:67 57:67
  37 56:32 56:35 56:31 56:31
  38 56:68 56:67 56:60 56:60
  39 58:14:cells 58:53 58:52 58:52
  40 59:16:parts 59:55 59:49 59:49
  41 62:32 62:35 62:31 62:31
  42 0:0 0:0 0:0 61:7 61:7
  43 0:0 0:0 0:0 63:7 63:7
  44 13:9:x 13:15:y 13:21:n 13:44 13:41 13:41 0:0 13:51 13:51 0:0 13:58 13:77 13:75 13:62 13:60 13:60
  45 15:13:n 15:42 15:42:total 15:54 15:45 15:75 15:75
  46 18:21 18:11 0:0 18:40 0:0 18:40 0:0 0:0 18:40 18:40 18:40 0:0 18:40:u 19:12 19:5 20:15 20:15:count 21:31 21:14:sink 22:48 22:61 22:32 22:71 22:11 23:11 23:19 23:23 23:23 23:28 23:32 23:32 23:6 23:3 23:3
  47 27:22 27:25 27:31 27:17 27:45 27:41 27:35 27:59 27:50 27:64 27:70 27:68 27:16 27:11 27:3 28:45 28:50 28:44 28:54 28:43 28:62 28:67 28:61 28:71 28:60 28:42 28:31 28:16 28:11 28:3 29:36 29:46 29:45 29:60 29:26 29:14:text 30:18 30:23 30:23 30:11 30:3 31:16 31:11 31:3 32:25 32:28 32:39 32:42 32:38 32:16 32:11 32:3 33:16 33:11 33:3 33:3
  48 9:12:x 9:36 9:30 9:30
  49 10:12 10:30 10:30
  50 47:16:text 47:36 47:36
  51 37:13:x 38:13:out 39:3 40:3 40:3
  52 104:15:m 105:12 105:44 105:49 105:3 105:3
  53 41:11:entries 42:11:m 43:3 46:3
  54 46:15:x 47:13:out 48:3 49:3 49:3
  55 54:15:text 55:58 55:41 55:23 55:15:input 56:9 56:3 0:0 56:3:x 57:17 57:31 57:29 57:29 0:0 57:38 57:38 0:0 57:73 57:62 57:53 57:49 57:49 0:0 56:3:problem 58:25 58:21 58:21 0:0
  56 21:12:limit 21:24:f 21:35:xs 22:15 22:51 22:40 22:31 22:22 22:3 22:3
  57 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11
  58 257:13:out 257:26:x 257:42 257:42
  59 269:13:out 269:26:x 269:44 269:44
  60 27:11 27:11 27:11 27:11 27:11 27:11 27:11
  61 465:11:x 465:27 465:27
  62 447:11:x 447:26
  63 317:12:x 317:21:y 317:40 317:40
  64 251:12:x 251:20:y 251:38 251:38
  65 14:11 14:11 14:11 14:11 14:11 14:11 0:0 14:11 0:0 14:11 14:11 14:11 14:11
  66 391:13:out 391:26:xs 392:15 392:5 393:23 393:5 393:5
  67 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11
  68 323:13:out 323:26:x 324:15 324:5 325:20 325:5 326:15 326:5 326:5
  69 5:6 5:6 5:6 5:6 5:6 5:6 5:6 5:6 5:6 5:6 5:6 5:6 5:6 5:6 5:6 5:6 5:6
  70 5:6 5:6 5:6 5:6 5:6 5:6 5:6 5:6 5:6 0:0 5:6 0:0 0:0 0:0 5:6 5:6 5:6 0:0 5:6 5:6 5:6 0:0 5:6 0:0 5:6 0:0 0:0 5:6 5:6 5:6 0:0 5:6 5:6 5:6 0:0 5:6 0:0 5:6 0:0 0:0 5:6 5:6 5:6 0:0 5:6 5:6 5:6 0:0 5:6 0:0 5:6 0:0 0:0 5:6 5:6 5:6 0:0 5:6 5:6 5:6 5:6
  71 11:10 11:10 11:10 0:0 11:10 11:10 11:10 11:10 11:10 11:10 11:10 0:0 11:10 11:10 11:10 11:10 11:10 11:10 11:10 0:0
  72 5:6 5:6 5:6 5:6 5:6 5:6 5:6 5:6 5:6 5:6 5:6 5:6 5:6 5:6 5:6 5:6 5:6
  73 58:13:out 58:26:x 58:55 58:44 58:44
  74 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11 32:11
  75 279:13:out 279:26:x 0:0 279:56 0:0 279:63 0:0 0:0 279:75 0:0 279:53 279:43 279:43
  76 15:42:total 15:45:i 15:45 15:45 15:45 0:0 15:61 15:67 15:61 15:45 15:45 15:45 15:45 0:0 15:45 15:45
  77 113:13:pick 113:32:position 113:47:entries 114:18 114:15 114:15 0:0 114:43 114:43 0:0 115:21 115:8 0:0 116:38 116:36 116:12 116:12 0:0 115:8:key 115:8:value 117:31 117:31 117:75 117:73 117:49 117:26 117:26 0:0
  78 105:15:key 105:20:value 105:30 105:30
  79 33:3 35:29 35:32 35:18 35:43 35:53 35:64 35:75 35:87 35:5 34:3 32:31 32:31
  80 64:15:key 64:23:value 64:33:m 65:13:tag 66:9 66:3 66:3
  81 42:11:m 43:3 43:3 0:0 43:3 43:3 0:0 43:3 43:3 43:7:key 43:7:value 44:5 43:3 43:3 0:0
  82 573:12:text 573:68 573:78 573:91 573:53 573:45 573:33 573:33
  83 238:20:fallback 238:33:o 238:52 0:0 239:11 0:0 238:52:x 240:14 0:0
  84 134:20:part 134:32:t 135:6 135:6 0:0 135:43 135:55 135:36 135:31 135:31 0:0 135:70 135:70
  85 587:9:input 588:27 588:33 588:14:byte 589:13 589:11 589:11 0:0 589:23 0:0 589:47 589:33 589:33
  86 647:13:problem 647:31:input 657:26 657:45 657:48 657:71 657:32 657:15:lines 658:40 658:44 658:28 658:16 658:65 658:63:column 659:13 659:6 659:25 659:35 659:35 659:48 659:60 659:66 659:3 659:3
  87 620:15:wanted 620:29:input 621:15:start 623:5 625:11 622:13:end 0:0 627:44 627:21 627:15 0:0 628:13 0:0 0:0 627:15 627:15:c 627:15 0:0 629:23 0:0 0:0 630:23 0:0 0:0 631:23 0:0 0:0 632:28 632:28 0:0 632:80 632:49 632:41 0:0 0:0 632:92 0:0 0:0 627:15:found 634:11 634:29 634:11 634:3 634:3
  88 20:15:count 21:34:bytes 21:46 21:55 21:52 21:46 21:77 21:74 21:74
  89 149:12:f 149:23:xs 149:47 0:0 150:10 150:10 0:0 149:47:x 149:47:rest 151:25 151:31 151:20 151:20 0:0
  90 11:14:t 11:31:result 13:13 13:31 13:30:x 14:5 15:5
  91 25:13:running 25:34:f 25:45:xs 25:75 0:0 26:10 26:10 0:0 25:75:x 25:75:rest 28:15 28:5 30:13 30:7 30:7 35:7 29:5 29:5 0:0
  92 94:12:x 94:18:y 94:45 94:61 94:59 94:59 0:0 94:68 0:0 94:75
  93 254:14:x 254:22:y 254:37 254:37
  94 97:12:n 97:34 97:32 97:32 0:0 97:41 97:41 0:0 97:49
  95 86:12:pair 86:31:y 87:13
  96 66:22:low 66:32:high 69:79:x 69:87 69:93 69:93
  97 397:17:out 397:30:separator 397:47:xs 397:82 0:0 398:20 398:10 398:10 0:0 397:82:x 397:82:rest 400:5 401:5 402:23 402:5 402:5 0:0
  98 330:19:offset 330:32:text 330:44:out 331:15 331:13 331:13 0:0 332:13:c 333:32 333:22 333:58 333:56 333:66 333:63:startsChar 0:0 0:0 334:13 334:10 334:10 0:0 0:0 0:0 334:30 334:28 334:34 334:32 334:32 0:0 0:0 0:0 334:76 334:74 334:52 334:82 334:79 334:79 0:0 0:0 0:0 335:17 335:7 0:0 335:7 336:13 0:0 336:43 336:29 0:0 0:0 0:0 334:5 337:29 337:27 337:5 337:5 0:0 337:5 337:5
  99 92:15:out 92:28:x 92:44 92:44
  100 177:15:out 177:28:xs 178:16 178:33 178:11 178:43 178:48 178:5 178:5
  101 127:15:out 127:28:x 127:45 127:45
  102 159:15:out 159:28:o 159:50 0:0 160:27 160:13 160:13 0:0 159:50:x 161:16 161:16 0:0
  103 300:14:slot 300:36:input 301:19 0:0 301:36 0:0 301:36 0:0 0:0 301:36 301:36 301:36 0:0 301:36 301:14 301:6 301:3 301:3
  104 313:9:input 313:62 313:54 313:48 0:0 315:16 315:5 0:0 315:34 0:0 315:34 0:0 0:0 315:34 315:34 315:34 0:0 315:34 316:8 316:5 316:5 0:0 318:20 318:42 318:10 318:10 0:0 319:22 319:10 319:10 0:0 0:0 0:0 321:19 321:10 321:10 0:0 0:0 0:0 321:46 321:37 321:37 0:0 0:0 0:0 321:73 321:64 321:64 0:0 0:0 0:0 322:18 322:7 0:0 322:35 0:0 322:35 0:0 0:0 322:35 322:35 322:35 0:0 322:35 0:0 322:35 0:0 321:5 324:8 324:5 324:5
  105 286:16:f 286:50:input 287:9 287:14 287:3 0:0 287:33 0:0 0:0 0:0 287:33 287:33 287:33 0:0 287:33 288:12 288:6 288:6 0:0 288:39 288:36 288:36 0:0 296:52 296:52 289:3 0:0 289:3 0:0 289:3 289:3 0:0 289:3 289:3 0:0 0:0 0:0 289:3 289:3 0:0 289:3 289:3 289:3 296:52 289:3 0:0 289:3 0:0 289:3 289:3
  106 304:11:label 304:24:slot 305:9 305:3 0:0 308:26 308:18 308:7 309:28 309:12 309:12 0:0 305:3:x 306:16 306:16 0:0
  107 95:17:input 96:28 96:17 0:0 96:48 0:0 96:48 0:0 0:0 96:48 96:48 96:48 0:0 96:48:start 97:33 97:56 97:11 97:5 0:0 99:22 99:15 99:15 0:0 97:5:n 98:18 98:18 0:0
  108 181:17:input 182:29 182:55 182:16 0:0 182:65 0:0 182:65 0:0 0:0 182:65 182:65 182:65 0:0 182:65 182:8 182:5 182:5
  109 130:17:input 130:67 130:56 130:56
  110 165:17:input 166:17 166:8 166:8 0:0 166:40 166:37 166:37 0:0 166:59 0:0 166:76 0:0 166:76 0:0 0:0 166:76 166:76 166:76 0:0 166:76 166:54 166:51 166:51
  111 5:6 5:6 5:6 5:6 5:6 5:6 0:0 5:6 5:6 0:0 5:6 5:6 0:0 5:6 5:6 0:0 5:6 5:6
  112 8:10 8:10 8:10 0:0 8:10 8:10 8:10 0:0 8:10 8:10 8:10 8:10 8:10 8:10 8:10 0:0
  113 152:10:key 152:47 152:58 152:39 152:63 152:61 152:61
  114 180:10:slot 180:21:tag 180:31:key 180:39:value 180:49:m 181:9 181:3 0:0 182:12 182:12 0:0 181:3:first 183:26 183:45 183:55 183:34 183:66 183:24 183:24 0:0
  115 155:12:key 155:20:tag 155:30:m 156:15:slots 167:25 167:15 167:32 167:12 167:3 167:3
  116 128:19:part 128:31:t 128:56 128:59 128:48 128:74 128:74
  117 575:13:input 575:48 575:34 575:56 575:56
  118 592:18:offset 592:31:input 592:71 592:58:byte 0:0 0:0 592:52 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0 593:24 593:55 593:53 593:32 593:32 593:32 595:5 596:5
  119 223:12:test 223:32:t 223:65 223:49 223:74 223:71 223:71
  120 14:16:c 14:38 14:35 14:35 0:0 14:35 14:35 0:0 14:50 14:47 14:47
  121 644:12:text 645:6 645:25 645:22 645:22 0:0 645:34 0:0 645:57 645:60 645:44 645:74 645:71 645:71
  122 36:14:separator 36:31:t 0:0 37:17 37:17 0:0 37:41 37:51 37:49 0:0 0:0 37:58 0:0 37:14:last 47:8 47:11 47:21 47:19 47:3 47:3
  123 246:16:lo 246:25:hi 246:34:t 246:51 246:51
  124 16:13:xs 16:44 16:65 16:39 16:39
  125 100:15:xs 100:46 100:35 100:35
  126 648:13:key 649:12 649:9 649:9 0:0 649:9 649:9 0:0 649:27 649:18 649:18
  127 650:13:path 650:25:inner 650:49 0:0 650:49:reason 655:35 655:32 655:32 0:0 655:43 0:0 655:62 655:55 655:55 0:0 654:40 654:32 654:19 654:19 0:0 650:49:key 650:49:rest 652:29 652:29 0:0 652:66 652:70 652:81 652:59 652:51 652:44 652:44 0:0 0:0 653:54 653:51 653:51 0:0 0:0 0:0 653:78 653:71 0:0 653:43 653:35 653:28 653:28 0:0 650:49:position 650:49:rest 651:56 651:60 651:68 651:49 651:41 651:34 651:34 0:0
  128 649:30:c 649:36 649:36 0:0 649:36 649:36 0:0 649:55 649:55 0:0 649:55 649:55 0:0 649:79 649:76 649:76
  129 581:14:input 582:3 583:3 583:3
  130 233:18:test 233:38:offset 233:51:t 0:0 234:16 234:13 234:13 0:0 0:0 0:0 234:30 234:28 234:28 0:0 0:0 0:0 234:46 234:41 234:41 0:0 0:0 0:0 235:21 235:5 235:5 235:5 236:8
  131 229:13:offset 229:26:t 0:0 230:16 230:13 230:13 0:0 0:0 0:0 230:30 230:28 230:28 0:0 0:0 0:0 230:49 230:68 230:48 230:43 230:43 230:43 230:92 230:92
  132 623:8:c 623:14 623:14 0:0 623:14 623:14 0:0 623:33 623:33 0:0 623:33 623:33 0:0 623:57 623:54 623:54 0:0 623:54 623:54 0:0 623:69 623:66 623:66
  133 309:13:out 309:26:x 310:15 310:5 311:19 311:5 312:15 312:5 312:5
  134 11:16:c 11:49 11:52 11:41 11:41
  135 25:34:f 25:75:x 25:13:running 30:15 31:17:y 32:9 33:9
  136 23:17:tag 23:44:y 23:51 23:50 23:50
  137 24:11:xs 24:34 0:0 25:10 25:10 0:0 24:34:first 26:27 26:41 26:34 26:21 26:21 0:0
  138 37:27:steps 38:28 38:46 38:36 38:70 38:69 38:62 38:62
  139 37:10:count 39:60:n 39:75 39:73 39:73
  140 37:10:count 39:30 39:46 39:38 39:57 39:57
  141 40:76:n 40:86 40:84 40:84
  142 25:11:x 25:48:y 25:56 25:56
  143 340:15:c 340:24:quote 340:37:out 341:14:code 0:0 0:0 342:8 342:8 0:0 0:0 0:0 342:25 342:22 342:22 0:0 0:0 0:0 0:0 342:22 343:15 343:5 344:5 344:5 344:5 0:0 345:21 345:18 345:18 0:0 0:0 0:0 0:0 345:37 345:35 345:35 0:0 0:0 0:0 345:52 345:50 345:50 0:0 0:0 0:0 0:0 345:50 345:63 345:63 345:63 346:8 0:0 347:23 347:13 347:13 0:0 348:23 348:13 348:13 0:0 349:23 349:13 349:13 0:0 350:23 350:13 350:13 0:0 352:17 352:7 0:0 353:18 353:15 353:15 0:0 353:52 353:49 353:36 353:26 0:0 0:0 0:0 353:7 354:30 354:57 354:55 354:21 354:7 355:17 355:7 355:7
  144 385:10:before 385:24:opening 385:39:closing 385:54:out 0:0 386:13 386:13 0:0 386:29 0:0 0:0 0:0 386:3 387:3 387:3
  145 161:13:f 161:29:init 161:38:xs 161:56 0:0 162:10 0:0 161:56:x 161:56:rest 163:28 163:28 163:20 163:20 0:0
  146 374:15:out 374:28:before 374:42:x 375:3 376:3 377:3 377:3
  147 74:15:out 74:28:x 74:56 74:45 74:45
  148 442:15:wanted 442:29:input 443:6 443:31 443:21 443:18 443:18 0:0 443:48 443:48 0:0 444:15 444:33 444:31:start 445:35 445:13:end 446:19 446:6 446:43 446:33 446:30 446:30 0:0 446:79 446:60 446:60 0:0 447:16 447:14 447:3 448:37 448:6 448:3 448:3
  149 410:14:f 410:42:init 410:51:input 418:9 418:14 418:3 0:0 418:32 0:0 0:0 0:0 418:32 418:32 418:32 0:0 418:32 419:12 419:6 419:6 0:0 419:29 419:29 0:0 419:48 419:43 419:43
  150 607:13:word 607:25:input 608:15:start 609:12 609:15 609:3 609:3 0:0 609:3 609:3 0:0 612:18 612:16 612:3 613:3 613:3
  151 509:15:wanted 509:29:input 510:24:start 510:48:text 0:0 511:18 511:51 511:41 511:38 511:38 0:0 511:69 511:67 0:0 0:0 0:0 511:15:whole 0:0 512:16 512:49 512:39 512:36 512:36 0:0 512:67 512:65 0:0 0:0 512:74 0:0 512:13 512:13:end 513:6 513:10 513:10 0:0 513:31 513:31 0:0 0:0 0:0 514:6 514:10 514:10 0:0 0:0 0:0 514:34 514:21 514:52 514:42 514:39 514:39 0:0 0:0 0:0 514:78 514:84 514:82 514:68 514:62 0:0 514:62 0:0 514:3 0:0 0:0 515:27 515:33 515:31 515:14 515:6 515:6 0:0 0:0 0:0 515:53 515:40 515:60 515:58 515:78 515:68 515:65 515:65 0:0 0:0 0:0 516:29 516:35 516:33 516:16:sign 0:0 0:0 0:0 518:28 518:18 518:15 518:15 0:0 0:0 0:0 518:54 518:44 518:41 518:41 0:0 0:0 0:0 0:0 518:41 518:64 518:70 518:68 0:0 518:68 518:77 518:83 518:81 0:0 518:7 517:11 517:5 0:0 517:5 0:0 515:3 522:10 522:3 523:27 523:33 523:31 523:14 523:6 523:6 0:0 523:42 523:42 0:0 523:64 523:57 523:57
  152 313:9:input 318:23 318:29 318:29
  153 313:9:input 319:25 319:31 319:31
  154 427:10:bracket 427:25:wanted 427:39:input 428:6 428:21 428:18 428:18 0:0 428:52 428:52 0:0 429:30 429:16:cursor 430:13 430:22 430:19 430:19 0:0 430:46 430:39 430:39 0:0 431:46 431:55 431:53 431:72 431:80 431:78 431:14 431:14 431:90 431:6 431:3 431:3
  155 434:10:bracket 434:25:input 435:7 435:7 0:0 435:40 435:40 0:0 436:34 436:20 436:64 436:50 436:72 436:80 436:78 436:11 436:90 436:3 437:3 437:3
  156 422:12:input 423:24 423:13 0:0 423:39 0:0 423:39 0:0 0:0 423:39 423:39 423:39 0:0 423:39:key 424:11 424:6 424:6 0:0 424:28 424:28 0:0 424:50 424:41 424:41
  157 601:9:c 601:18:input 602:6 602:21 602:18 602:18 0:0 602:46 602:46 0:0 603:10 603:28 603:26 603:3 604:3 604:3
  158 618:13:wanted 618:27:input 618:67 618:63 618:63
  159 286:50:input 286:16:f 296:52 289:9 289:9 0:0 289:9 289:9 289:9 0:0 290:15 0:0 290:29 0:0 290:29 0:0 0:0 290:29 290:29 290:29 290:29 0:0 290:29:key 0:0 291:11 291:5 0:0 0:0 0:0 291:5:problem 292:34 292:30 292:30 292:30 0:0 291:5 295:14 295:9 295:9 0:0 296:23 296:17 296:17 0:0 296:43 296:40 296:40 296:40 0:0 296:61 296:52 296:52 296:52 296:52 296:52 296:52 0:0 289:3 289:3
  160 10:17:f 10:28:r 10:61 0:0 10:61:x 11:12 11:12 0:0 10:61:error 12:21 12:17 12:17 0:0
  161 304:11:label 309:31 309:61 309:53 309:37 309:37
  162 532:19:start 532:31:end 532:41:text 533:10 533:20 533:18 533:18 0:0 533:45 533:35 533:35 0:0 534:20 534:53 534:43 534:40:isNegative 535:11 535:11:n 0:0 536:21 0:0 536:45 536:43 0:0 0:0 0:0 536:18 536:3 536:3 0:0 536:3 536:3 0:0 0:0 541:11 0:0 541:28 541:27 0:0 0:0 541:35 0:0 541:8 541:3 541:3
  163 638:11:wanted 638:25:start 638:37:input 639:43 639:66 639:23 639:15:found 640:3 641:10 641:28 641:10 641:3 641:3
  164 114:16:xs 114:52 114:40 114:40
  165 392:17:f 392:33:init 392:42:input 393:13 393:3 393:3
  166 182:32:xs 182:36:x 182:42 182:42
  167 170:12:slot 170:23:m 171:14 171:24:held 172:14 172:11 172:11 0:0 172:21 172:21 0:0 172:32 172:40 172:39 172:39
  168 190:8:slot 190:19:tag 190:29:key 190:37:value 190:47:m 191:12 191:33 191:3 0:0 192:10 192:10 0:0 192:22 192:60 192:47 192:45 192:22 0:0 0:0 0:0 192:3 193:6 193:10 193:8 193:20 193:35 193:24 193:22 193:18 193:18 0:0 193:59 193:70 193:52 193:52 0:0 193:52 193:52
  169 149:15:held 149:41 149:39 149:55 149:53 149:53
  170 147:12:m 147:52 147:42 147:59 147:59
  171 156:15:slots 155:20:tag 155:30:m 155:12:key 157:11:unwrapped 158:29 158:49 158:47 158:26:slot 159:21:held 160:16 160:13 160:13 0:0 160:30 0:0 161:14 161:24 161:21 161:30 161:27 161:27 0:0 161:56 161:54 161:44 161:44 0:0 162:13 162:21 162:20 0:0 162:5 0:0 162:5:candidate 163:40 163:40 0:0 163:50 0:0 0:0 0:0 0:0 163:50 164:24 164:22 164:12 164:12
  172 577:11:offset 577:24:input 578:34 578:20 578:11 578:66 578:3 578:3
  173 9:16:t 9:33 9:44 9:41 9:41
  174 249:10:offset 249:23:t 250:15:first 0:0 251:24 251:22 251:22 0:0 251:34 0:0 0:0 251:52 251:50 251:50 0:0 251:62 0:0 0:0 251:80 251:78 251:78 0:0 251:90 0:0 0:0 251:97 0:0 251:13 251:10 251:10
  175 37:14:last 36:14:separator 36:31:t 40:11:start 40:23:most 0:0 0:0 41:16 41:13 41:13 0:0 0:0 0:0 41:27 41:27 0:0 0:0 0:0 0:0 41:27 41:39 41:39 41:39 0:0 43:22 43:22 0:0 43:46 0:0 0:0 43:67 0:0 43:19:found 0:0 44:28 44:26 44:26 0:0 44:35 0:0 0:0 0:0 44:17:end 45:12 45:43 45:41 45:67 45:65 45:32 45:7 45:7
  176 16:47 16:50:x 16:56 16:56
  177 102:15:count 102:27:xs 102:47 0:0 103:10 0:0 102:47:rest 104:39 104:37 104:20 104:20 0:0
  178 50:12:i 50:20:v 0:0 50:52 50:49 50:49 0:0 0:0 0:0 50:61 50:59 50:59 0:0 0:0 0:0 50:82 50:76 50:76 50:76 50:92 50:92
  179 29:10:i 29:18:xs 29:31:v 29:52 0:0 30:10 0:0 29:52:x 29:52:rest 32:5 33:15 33:13 33:5 33:5 0:0
  180 44:30 44:36 44:48 44:46 44:46
  181 43:13:action 45:30 45:36 45:36
  182 43:29:known 46:30 46:42 46:36 46:36
  183 47:29 47:42 47:35 47:35
  184 48:59 48:65 48:65
  185 48:29 48:57 48:46 48:46 48:35 48:35
  186 49:48:own 49:84 49:90 49:90
  187 49:30 49:56 49:48:own 49:82 49:71 49:71 49:60 49:60
  188 50:28 50:38 50:34 50:34
  189 52:96 52:102 52:102
  190 214:12:xs 214:42 214:34 214:34
  191 452:13:offset 452:26:text 453:14:byte 0:0 0:0 454:13 454:11 454:11 0:0 0:0 0:0 454:39 454:29 454:26 454:26 0:0 0:0 0:0 454:65 454:55 454:52 454:52 0:0 0:0 0:0 0:0 454:52 454:76 454:76 455:26 455:24 455:8 455:8
  192 458:16:start 458:28:out 458:41:input 459:35 459:13:end 460:45 460:14 460:3 461:3 462:30 462:17 462:9 462:3 0:0 464:20 464:18 464:7 465:10 465:7 465:7 0:0 467:39 467:19 467:13 0:0 472:22 472:15 472:15 0:0 467:13 467:13:c 467:13:after 469:9 470:9 470:9 0:0 0:0 0:0 462:3 462:3 462:3 0:0 0:0 0:0 462:3 462:3 462:3 0:0 0:0 0:0 474:31 474:24 474:24 474:24 475:17 475:10 475:10
  193 410:14:f 410:51:input 411:11:position 411:26:acc 411:62 411:56 0:0 411:56:next 414:15 414:10 414:10 0:0 414:48 414:46 414:32 414:32 0:0 415:21 415:15 415:15 0:0 415:38 415:38 0:0 416:21 416:12 416:12 0:0 411:56:problem 412:25 412:21 412:21 0:0
  194 607:25:input 608:15:start 607:13:word 609:3:i 609:3 609:3 609:3 0:0 610:21 610:33 610:8 610:41 610:38 610:38 0:0 610:69 610:69 610:69 0:0 609:3 609:3 609:3 609:3 0:0 609:3 609:3 609:3
  195 528:14:offset 528:27:text 529:14 529:6 529:6 0:0 529:60 529:58 529:41 529:41 0:0 529:74
  196 526:12:byte 526:49 526:39 526:36 526:36 0:0 526:36 526:36 0:0 526:75 526:65 526:62 526:62
  197 63:15:reason 63:55 63:51 63:51
  198 11:14:text 11:49 11:41 11:41
  199 532:41:text 535:11:n 536:3:offset 536:3 536:3 536:3 0:0 537:16:byte 538:9 538:9 0:0 538:35 538:35 538:35 0:0 539:9 539:14 539:12 539:16 539:35 539:25 539:23 539:5 536:3 536:3 536:3 536:3 0:0 536:3 536:3 536:3
  200 116:16:done 116:31:xs 116:55 0:0 117:10 0:0 116:55:x 116:55:rest 118:32 118:20 118:20 0:0
  201 392:17:f 392:42:input 393:16:acc 393:27 393:34 0:0 393:51 0:0 393:51 0:0 0:0 393:51 393:51 393:51 0:0 393:51 393:27 393:24 393:24
  202 50:13:m 50:51 50:38 50:72 50:62 50:79 50:60 50:60
  203 197:11:count 197:23:state 198:14 198:14:bits 199:3 0:0 202:6 202:13 202:11 202:11 0:0 202:27 202:21 0:0 0:0 0:0 202:3 203:35 203:40 203:37 203:46 203:24:fresh 203:51 203:56 203:53 203:64 203:62:mask 204:15 204:30 204:3 204:3 204:3 212:19 212:56 212:61 212:59 212:11 212:11 212:3 212:3
  204 216:12:total 216:24:xs 216:46 0:0 217:10 0:0 216:46:x 216:46:rest 218:34 218:20 218:20 0:0
  205 480:13:offset 480:26:text 481:39 481:37 481:17 481:9:c 0:0 0:0 481:3 0:0 0:0 0:0 0:0 0:0 0:0 0:0 0:0 482:19 482:50 482:48 482:37 482:32 482:32 482:32 481:3 0:0 486:18 486:36 486:34 486:17 486:12 486:12 0:0 483:18 483:33 483:31 483:17 483:12 483:12 0:0 484:18 484:33 484:31 484:17 484:12 484:12 0:0 485:18 485:33 485:31 485:17 485:12 485:12 0:0 487:18 487:36 487:34 487:17 487:12 487:12 0:0 488:17 0:0 488:37 0:0 488:37 488:37 0:0 488:37 0:0 0:0 488:37:high 488:56 488:54 488:40 0:0 488:10 0:0 488:10 488:10 488:10 0:0 0:0 0:0 488:10 488:10 488:10 0:0 0:0 0:0 488:10:low 488:10 488:10 488:10 0:0 0:0 0:0 488:10 488:10 488:10 0:0 0:0 0:0 490:23 490:42 490:40 490:53 490:50 490:31 490:57 490:65 490:63 490:15 490:83 490:81 490:14 490:9 490:9 0:0 0:0 490:9 491:26 491:50 491:48 491:25 491:20 491:20
  206 14:16:base 14:27:text 15:29 15:18 15:45 15:35 15:32:negative 0:0 0:0 0:0 16:18 0:0 0:0 0:0 16:41 16:30 16:57 16:47 16:44 16:44 0:0 0:0 0:0 0:0 16:44 16:67 0:0 16:67 16:74 0:0 16:15:start 0:0 17:18 0:0 17:32 0:0 0:0 17:44 17:43 0:0 17:15:limit 0:0 0:0 26:13 26:11 26:11 0:0 0:0 0:0 26:25 26:23 26:23 0:0 0:0 0:0 26:40 26:37 26:37 0:0 0:0 0:0 0:0 26:37 26:61 26:61 26:61 26:83 26:71 26:71
  207 212:12:v 212:23:i 212:43 212:41 212:41
  208 198:14:bits 197:11:count 199:9 199:14 199:11 199:21 199:23 199:19 199:19 0:0 199:19 199:19 0:0 200:5 200:13 200:10 200:5 199:3 199:3
  209 204:30 198:14:bits 203:62:mask 203:24:fresh 204:3 204:3 204:3 204:3 0:0 0:0 204:3 204:3 0:0 0:0 0:0 204:3:held 205:16 205:13 205:13 0:0 0:0 0:0 206:26 206:31 206:29 206:22 206:38 206:38:slot 207:5 210:11 210:5 0:0 210:5 204:3 204:3 204:3 204:3 0:0 204:3 204:3
  210 203:24:fresh 206:38:slot 203:62:mask 207:17 207:16 207:26 207:23 207:23 0:0 207:23 207:23 0:0 208:15 208:22 208:20 208:25 208:7 207:5 207:5
  211 496:11:offset 496:24:text 0:0 0:0 497:6 497:40 497:30 497:27 497:27 0:0 0:0 0:0 497:71 497:69 497:49 497:87 497:77 497:74 497:74 0:0 0:0 0:0 0:0 497:74 498:12 498:12 498:12 499:14 499:14:unit 500:22 500:20 500:36 500:34 500:3 500:3 0:0 500:3 500:3 0:0 503:8 503:3 503:3
  212 4:22 4:22
  213 7:25 7:25
  214 36:14:base 36:25:c 0:0 38:8 38:8 0:0 38:24 38:39 38:34 38:32 0:0 0:0 0:0 39:18 39:15 39:15 0:0 0:0 0:0 39:30 39:27 39:27 0:0 0:0 0:0 39:39 39:54 39:49 39:47 39:61 39:59 0:0 39:59 0:0 40:18 40:15 40:15 0:0 0:0 0:0 40:30 40:27 40:27 0:0 0:0 0:0 40:39 40:54 40:49 40:47 40:61 40:59 0:0 40:59 0:0 38:5:value 42:12 42:12 0:0 42:24 42:24 0:0 42:41 42:41
  215 14:27:text 15:32:negative 14:16:base 17:15:limit 19:11:offset 19:24:below 20:18 20:15 20:15 0:0 0:0 20:47 0:0 0:0 0:0 20:72 0:0 20:44 20:39 20:39 0:0 21:41 21:33 21:16 0:0 21:10 0:0 21:10:digit 0:0 0:0 22:30 22:39 22:36 22:28 22:28 0:0 0:0 0:0 22:60 22:69 22:50 22:50 0:0 0:0 0:0 0:0 22:50 23:23 23:21 23:32 23:39 23:9 23:9 23:9 0:0 0:0 0:0 23:9 24:12 24:12
  216 499:14:unit 496:24:text 500:3:at 500:3 500:3 500:3 0:0 501:12 501:17 501:15 501:35 501:47 501:39 501:24 0:0 501:65 0:0 501:65 501:65 501:65 0:0 501:65 0:0 0:0 501:65 501:22 501:5 500:3 500:3 500:3 500:3 0:0 500:3 500:3 500:3
constants: order 212 213 0 1
kinds: |
  0 compute subject.square 1:57:6; in label 0 -; out label 0 - 36
  1 compute subject.seeds 1:56:6; out all 39 2 37; out cells 28 - 38
  2 compute subject.peek 1:58:6; in cells 28 -; out first 0 - 39
  3 compute subject.report 1:59:6; in parts 39 2; out total 0 - 40
  4 compute subject.start 1:62:6; out all 39 2 41
  5 scatter subject.sweep.scatter#1 1:63:21; in all 39 2
  6 gather subject.sweep.gather#2 1:63:31; out parts 39 2 -
nodes: |
  0 subject.seeds 1
  1 subject.peek 2
  2 subject.report 3
  3 subject.squares_0 0
  4 subject.squares_1 0
  5 subject.start 4
  6 subject.sweep.scatter#1 5
  7 subject.sweep.gather#2 6
families: |
  0 subject.squares 0 3 2
graphs: |
  0 subject.flow; 0 1; 0 1 1 0
  1 subject.sweep; 5 6 3 4 7 2; 0 0 1 0; 1 0 2 0; 1 1 3 0; 2 0 4 0; 3 0 4 1; 4 0 5 0
roots: program 47
---
end: 217
