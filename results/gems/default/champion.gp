; game: gems
(repeat 5 (do (do (collect 3) (go-to 10 62)) (repeat 18 (do (collect 2) (leave)))))
