; game: platformer
(rate
  (if-less-or-equal
    (subtract
      (subtract (pit) (stomps))
      (if-less-or-equal
        0.872
        (ends-grounded)
        (min (gap-in-view) (air-time))
        (min
          (height-gained)
          (add
            (if-less-or-equal
              (hurt)
              (min
                (height-gained)
                (min
                  (if-less-or-equal
                    (subtract
                      (max (hurt) (multiply (mode) (idle-time)))
                      (min (multiply (blocked) (jumps)) (final-speed)))
                    1.355
                    (multiply (on-ground) (ends-grounded))
                    (multiply (idle-time) (final-speed)))
                  (multiply
                    (multiply
                      (multiply (multiply (air-time) (height-gained)) (hurt))
                      (height-gained))
                    (final-speed))))
              (idle-time)
              (stomps))
            (mode)))))
    (subtract 1.545 (pit))
    (multiply (safe-time) (jumps))
    (multiply (pit) (height-gained))))
