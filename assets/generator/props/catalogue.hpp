#pragma once

#include "assets/generator/props/prop.hpp"

// Every prop stands on the floor, centred on the origin. Furniture keeps to its size in the rules.

namespace zombs::generator::props {

// parts.cpp
Prop castor(float radius_m);
Prop bottle(const Material& glass, float height_m);
Prop carton(glm::vec3 size);
Prop typed_page();
Prop dial(float radius_m);
Prop handwheel(float radius_m);
Prop telephone();

// ward.cpp
Prop bed();
Prop wheelchair();
Prop iv_stand();
Prop screen();
Prop locker();
Prop sink();

// theatre.cpp
Prop operating_table();
Prop trolley();
Prop cabinet();
Prop monitor();
Prop scanner();

// morgue.cpp
Prop gurney();
Prop body_bag();
Prop body_pile();
Prop morgue_drawers();
Prop autopsy_table();

// nursery.cpp
Prop cot();
Prop toys();

// offices.cpp
Prop counter();
Prop desk();
Prop table();
Prop bench();
Prop vending_machine();
Prop shelves();

// machinery.cpp
Prop boiler();
Prop generator();
Prop switch_box();
Prop crates();

// wreckage.cpp
Prop barricade();
Prop rubble();

// roof.cpp
Prop vent_unit();
Prop water_tank();
Prop floodlight();

// helicopter.cpp
Prop helicopter();
Prop rotor();

// items.cpp
Prop door();
Prop key();
Prop medkit();
Prop coolant();
Prop note();
Prop keepsake();

// weapons.cpp
Prop length_of_pipe();
Prop laser();
Prop hook();
Prop flamethrower();
Prop extinguisher();
Prop fuel();
Prop bomb();
Prop gravity_bomb();
Prop lure();
Prop adrenaline();
Prop xray();

// components.cpp
Prop aerosol();
Prop lighter();
Prop alcohol();
Prop gauze();
Prop scalpels();
Prop tape();
Prop oxygen();
Prop tubing();
Prop nitrogen();
Prop paddles();
Prop battery();
Prop pump();

}  // namespace zombs::generator::props
