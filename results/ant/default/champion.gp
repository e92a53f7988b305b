; game: ant
(do3
  (do (move-forward) (turn-right))
  (if-food-ahead (do (move-forward) (move-forward)) (if-food-ahead (turn-right) (turn-left)))
  (do (if-food-ahead (turn-left) (turn-left)) (if-food-ahead (move-forward) (turn-right))))
