# Sets the methods of methods.cpp against the built-in ones.
extends: ant/koza
compare:
  runs: 30
  variants:
    built-in: {}
    rank: {selection: {method: rank, bias: 0.7}}
    swap: {variation: {swap: 0.3}}
