; game: ant
(do
  (if-food-ahead
    (do3 (move-forward) (move-forward) (turn-left))
    (do3 (turn-left) (move-forward) (turn-left)))
  (do
    (if-food-ahead
      (do3
        (move-forward)
        (do (move-forward) (if-food-ahead (turn-right) (turn-right)))
        (turn-right))
      (turn-left))
    (if-food-ahead (move-forward) (turn-left))))
