; game: pacman
(rate
  (add
    (add
      (add
        (subtract
          (add
            (add
              (add
                (add
                  (add
                    (add
                      (subtract
                        (reverses)
                        (subtract (detour-distance) (add (add -1.655 (reverses)) 0.01186)))
                      (add
                        (escape-lead)
                        (multiply
                          -6.15
                          (subtract
                            (add (detour-distance) (reverses))
                            (add
                              (subtract (multiply 2.254 (threat-distance)) (reverses))
                              (subtract
                                (add (threat-distance) -2.78)
                                (max (threat-distance) (subtract (reverses) -8.68))))))))
                    (reverses))
                  -0.66)
                (multiply
                  0.669
                  (subtract
                    (add
                      (reverses)
                      (add
                        (detour-distance)
                        (subtract
                          (add
                            (add (threat-distance) (multiply -0.1396 (reverses)))
                            (min (energizer-distance) (subtract 2.06 (reverses))))
                          (add
                            (subtract (multiply 3.4 (threat-distance)) (reverses))
                            (subtract
                              (energizer-distance)
                              (max
                                (threat-distance)
                                (subtract
                                  (min (add (detour-distance) 3.4) (escape-lead))
                                  (add (energizer-distance) (min 4.72 (escape-lead))))))))))
                    (divide 6.39 (junction-lead)))))
              (divide -1.47 (subtract (threat-distance) (reverses))))
            (multiply -0.565 (reverses)))
          (threat-distance))
        (multiply (divide 0.1 -0.0595) 8.61))
      (multiply
        (add
          (add
            (subtract (max (threat-distance) -6.48) (threat-distance))
            (multiply 0.0989 (escape-lead)))
          (junction-lead))
        1.42))
    (multiply -0.499 (reverses))))
