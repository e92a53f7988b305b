; game: ant
(do3
  (do
    (if-food-ahead (if-food-ahead (move-forward) (move-forward)) (turn-right))
    (if-food-ahead (move-forward) (turn-right)))
  (if-food-ahead (do (move-forward) (turn-right)) (do (move-forward) (turn-right)))
  (if-food-ahead
    (do
      (move-forward)
      (do3 (if-food-ahead (move-forward) (move-forward)) (turn-right) (turn-right)))
    (turn-right)))
