; game: snake
(if-danger-ahead
  (if-danger-left (if-danger-two-ahead (turn-right) (turn-left)) (turn-left))
  (if-moving-right
    (if-danger-right (turn-left) (turn-right))
    (if-moving-right
      (move-forward)
      (if-danger-two-ahead
        (if-danger-right (if-danger-ahead (turn-right) (move-forward)) (turn-right))
        (do (move-forward) (move-forward))))))
