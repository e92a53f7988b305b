; game: snake
; game.width: 12
; game.height: 6
; game.start_length: 3
; game.patience: 40
(if-danger-right
  (do (turn-left) (move-forward))
  (if-danger-ahead
    (turn-right)
    (if-moving-up
      (if-food-up (move-forward) (turn-right))
      (if-danger-two-ahead (move-forward) (move-forward)))))
