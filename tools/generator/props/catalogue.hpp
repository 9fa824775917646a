#pragma once

#include "tools/generator/props/prop.hpp"

// Every prop stands on the floor, centred on the origin. Furniture keeps to its size in rules.toml.

namespace zombs::props {

// parts.cpp
Prop castor(float radius_m);
Prop bottle(const Finish& glass, float height_m);
Prop carton(glm::vec3 size);
Prop typed_page();
Prop telephone();

// ward.cpp
Prop bed();
Prop wheelchair();
Prop iv_stand();
Prop screen();
Prop locker();
Prop sink();

// theatre.cpp
Prop gurney();
Prop body_bag();
Prop operating_table();
Prop trolley();
Prop cabinet();

// offices.cpp
Prop counter();
Prop desk();
Prop bench();
Prop vending_machine();
Prop shelves();

// items.cpp
Prop door();
Prop key();
Prop medkit();
Prop coolant();
Prop laser();

}  // namespace zombs::props
