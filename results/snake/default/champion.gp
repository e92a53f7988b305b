; game: snake
(if-moving-right
  (turn-left)
  (if-danger-two-ahead
    (if-food-right
      (if-moving-up
        (if-danger-right
          (move-forward)
          (if-food-ahead
            (move-forward)
            (if-food-right
              (do
                (turn-right)
                (if-danger-right
                  (if-danger-left
                    (move-forward)
                    (if-moving-right (if-danger-ahead (move-forward) (turn-right)) (move-forward)))
                  (if-danger-two-ahead (turn-right) (turn-right))))
              (if-food-right (turn-left) (turn-left)))))
        (if-danger-ahead (turn-left) (move-forward)))
      (if-danger-ahead
        (if-danger-left
          (if-danger-right
            (move-forward)
            (do
              (turn-right)
              (if-danger-right
                (turn-right)
                (if-danger-left
                  (do
                    (do (move-forward) (turn-right))
                    (if-danger-left (move-forward) (if-danger-left (move-forward) (turn-right))))
                  (if-danger-two-ahead (turn-right) (move-forward))))))
          (turn-left))
        (if-food-up
          (if-moving-up
            (if-danger-right
              (if-moving-right (turn-left) (move-forward))
              (if-danger-ahead (move-forward) (turn-right)))
            (move-forward))
          (move-forward))))
    (do (move-forward) (move-forward))))
