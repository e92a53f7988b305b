; game: platformer
(keys
  (or (or (and (enemy stompable 82 -2 19 8 3) (shot-ready)) (jump-ready)) (enemy any 17 24 18 37 5))
  (or
    (not (or (grounded) (enemy any 17 14 18 48 5)))
    (not
      (or
        (or (gap-at 54) (gap-at 19))
        (or (or (enemy any 9 14 18 47 3) (enemy stompable 13 46 8 10 5)) (enemy other 9 14 9 47 4)))))
  (true)
  (or
    (or
      (not (not (or (idle-for 38) (not (or (grounded) (enemy other 18 14 18 37 5))))))
      (not (solid 4 1)))
    (or (or (fall-below -11.72) (enemy stompable 33 -44 42 10 4)) (solid 3 1))))
