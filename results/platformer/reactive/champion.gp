; game: platformer
(keys
  (enemy other 17 24 18 41 5)
  (or
    (or
      (or
        (not (or (gap-in 12 18) (enemy any 17 -3 18 64 5)))
        (not (or (not (or (gap-in 11 -7) (enemy any 85 -14 18 11 5))) (enemy any 17 8 18 64 4))))
      (gap-at 21))
    (or
      (or (jump-ready) (or (gap-in 5 18) (jump-ready)))
      (not
        (or
          (and
            (or (gap-in 5 18) (rising))
            (or
              (and (idle-for 18) (gap-within 41))
              (and
                (or (not (enemy-near other 46 37 3)) (enemy other 9 0 9 47 4))
                (fall-below 10.26))))
          (or
            (speed-below 2.87)
            (or
              (or
                (and
                  (not (or (gap-within 113) (enemy-near other 48 51 6)))
                  (or (floor-within 6) (mode-below 2)))
                (enemy other 9 0 9 47 4))
              (gap-in 11 -7)))))))
  (true)
  (or
    (and (or (wall-within 68) (grounded)) (gap-at 79))
    (or
      (or
        (speed-below 2.87)
        (and
          (and (solid 0 -1) (jump-ready))
          (or
            (or (not (enemy-near other 33 37 3)) (enemy other 9 0 9 47 4))
            (and (fall-below 10.26) (gap-within 113)))))
      (or
        (or
          (not (and (grounded) (or (or (speed-below 4.08) (enemy any 9 14 23 47 3)) (shot-ready))))
          (or (gap-within 63) (gap-within 65)))
        (and (solid 0 -1) (jump-ready))))))
