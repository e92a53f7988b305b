; game: snake
(do
  (if-danger-two-ahead
    (if-danger-ahead
      (if-moving-right (turn-right) (if-moving-up (turn-right) (turn-left)))
      (if-moving-down
        (move-forward)
        (if-danger-right
          (if-danger-ahead (move-forward) (move-forward))
          (if-danger-ahead
            (if-moving-right (move-forward) (turn-right))
            (if-moving-down (move-forward) (if-danger-right (turn-left) (turn-right)))))))
    (move-forward))
  (if-danger-ahead
    (if-danger-right (turn-left) (turn-right))
    (if-moving-right (if-danger-right (turn-left) (turn-right)) (move-forward))))
