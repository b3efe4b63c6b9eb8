# Forty model-written slots that have nothing to do with any set of the development suite.
slots: [knitting_stitch, rock_stratum, sail_type, beehive_frame, pottery_glaze, tattoo_style, fishing_lure, saddle_girth,
        cloud_formation, typeface, knot, gemstone_cut, perfume_note, dance_step, fossil_period, archery_bow, roof_pitch,
        welding_rod, tarot_card, yoga_pose, bonsai_species, coat_of_arms, stamp_perforation, kite_shape, origami_fold,
        lichen_variety, drum_rudiment, fencing_weapon, wallpaper_pattern, aquarium_filter, climbing_grade, loom_shaft,
        candle_wick, telescope_eyepiece, hat_brim, juggling_trick, moth_wingspan, chimney_flue, surfboard_fin, ink_nib]
