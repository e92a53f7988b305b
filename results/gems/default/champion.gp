; game: gems
(do
  (leave)
  (do3
    (dig 8)
    (repeat 6
      (do3
        (do3 (move up 4) (collect 3) (do (do3 (move left 1) (leave) (undermine right)) (collect 3)))
        (collect 3)
        (do (do3 (move left 2) (leave) (undermine right)) (collect 1))))
    (leave)))
