; game: pacman
; game.level: generated
(rate
  (add
    (add
      (add
        (divide
          (if-less-or-equal
            (add
              (add
                (max
                  (threat-distance)
                  (subtract
                    (refuge-distance)
                    (min (min (junction-lead) (threat-distance)) (threat-distance))))
                -5.28)
              (min 3.47 (junction-lead)))
            (add (min (territory-depth) (pellet-distance)) (pellet-distance))
            (add (divide (oncoming-distance) (threat-distance)) (threat-distance))
            (min
              (max
                (add (refuge-distance) (multiply -0.1089 (territory-depth)))
                (add
                  (min (territory-depth) (pellet-distance))
                  (multiply 6.48 (multiply -0.2319 (add (threat-distance) (pellet-distance))))))
              (add
                (divide
                  (threat-distance)
                  (add
                    (add (max (territory) (energizer-distance)) 6.8)
                    (multiply 0.39 (prey-distance))))
                (max
                  (add
                    (reverses)
                    (subtract (add (junction-lead) (add (territory-depth) (threat-distance))) 0.284))
                  (multiply 0.334 (oncoming-distance))))))
          (add
            0.2481
            (add (detour-distance) (add (divide (multiply 0.0517 (territory)) 1.762) (reverses)))))
        (divide (multiply 0.744 (territory)) (add (max (territory) (prey-distance)) 4.84)))
      (multiply -0.356 (refuge-distance)))
    (multiply 0.0432 -3.93)))
