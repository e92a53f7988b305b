; game: snake
; game.width: 12
(if-food-ahead
  (move-forward)
  (if-moving-up
    (if-food-up
      (if-food-ahead (turn-left) (if-danger-two-ahead (move-forward) (turn-left)))
      (turn-left))
    (if-danger-ahead
      (if-danger-left
        (if-food-up
          (if-danger-right
            (move-forward)
            (do (turn-right) (if-danger-ahead (turn-right) (turn-right))))
          (turn-left))
        (turn-left))
      (if-danger-two-ahead
        (if-danger-right
          (move-forward)
          (if-moving-right
            (move-forward)
            (do (turn-right) (if-danger-ahead (turn-left) (turn-right)))))
        (move-forward)))))
