states:
  a: &x {states: {é: , "1": {}}, enter: "goTo(/b/1)"}
  b: *x
