; game: platformer
(rate
  (subtract
    (min
      (if-less-or-equal
        (pit)
        (final-speed)
        (min
          (clearance)
          (max
            (min
              (if-less-or-equal
                (if-less-or-equal
                  (final-speed)
                  (min (ends-grounded) (blocked))
                  (pit)
                  (max (if-less-or-equal (pit) (safe-time) (stomps) -0.714) (ends-grounded)))
                (final-speed)
                (min (clearance) (safe-time))
                (min
                  (if-less-or-equal
                    (air-time)
                    (idle-time)
                    (add (same-plan) (min (ends-grounded) (ends-grounded)))
                    (min
                      (multiply (final-speed) (clearance))
                      (min (if-less-or-equal (final-speed) (mode) (mode) (safe-time)) (mode))))
                  (jumps)))
              (final-speed))
            (multiply (final-speed) (pit))))
        (min
          (multiply (height-gained) (pit))
          (min
            (multiply
              (height-gained)
              (add
                (if-less-or-equal (mode) (ends-grounded) (hurt) (air-time))
                (if-less-or-equal
                  (idle-time)
                  -2.278
                  (jumps)
                  (min
                    (multiply
                      (if-less-or-equal (height-gained) (final-speed) (stomps) (idle-time))
                      (clearance))
                    (ends-grounded)))))
            (pit))))
      (final-speed))
    (hurt)))
