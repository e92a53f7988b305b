; game: snake
(if-danger-ahead
  (if-danger-left (turn-right) (turn-left))
  (if-moving-left
    (if-danger-right (turn-left) (turn-right))
    (if-danger-two-ahead
      (if-danger-right
        (if-moving-up (if-food-right (turn-right) (move-forward)) (move-forward))
        (turn-right))
      (do (move-forward) (move-forward)))))
