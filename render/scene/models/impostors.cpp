#include "render/scene/models/impostors.hpp"

#include <algorithm>
#include <cmath>

#include <glm/matrix.hpp>

namespace zombs::render::scene {
namespace {

constexpr int yaw_steps = 16;
constexpr int pitch_steps = 7;  // From straight below to straight above.
constexpr glm::ivec2 portrait_texels{48, 96};
constexpr glm::vec2 portrait_margin = 2.0F / glm::vec2(portrait_texels);
constexpr int portrait_mipmaps = 2;
constexpr glm::ivec2 atlas_places{84, 42};
constexpr glm::ivec2 staging_places{16, 3};
constexpr std::size_t jobs_per_batch = staging_places.x * staging_places.y;
constexpr std::size_t most_jobs = 4 * jobs_per_batch;  // In one frame.

/// Each variant needs portraits of its own, so a card shows only the losses that change an outline
/// from afar. One that has lost a leg is told by its pose.
constexpr Regions no_head = bit_of(assets::BodyRegion::head);
constexpr Regions no_arms =
    bit_of(assets::BodyRegion::left_arm) | bit_of(assets::BodyRegion::right_arm);
constexpr std::array<Regions, 4> card_variants{0, no_head, no_arms, no_head | no_arms};

std::size_t card_variant_of(Regions hidden) {
  return ((hidden & no_head) != 0 ? 1 : 0) + ((hidden & no_arms) == no_arms ? 2 : 0);
}

glm::ivec2 spot_of(int place, glm::ivec2 places) {
  return {place % places.x, place / places.x};
}

/// The number of the view that is most like that from `direction`, in the model's space.
int view_from(Vec3 direction) {
  const float level = std::sqrt(direction.x * direction.x + direction.z * direction.z);
  const float yaw = std::atan2(direction.z, direction.x) / (2 * levels::pi) + 1;
  const float pitch = std::atan2(direction.y, level) / levels::pi + 0.5F;
  return static_cast<int>(std::lround(pitch * (pitch_steps - 1)) * yaw_steps +
                          std::lround(yaw * yaw_steps) % yaw_steps);
}

/// Its columns lead to the viewer's right, upwards for him, and towards him.
glm::mat3 axes_of_view(int view) {
  const int row = view / yaw_steps;
  const float yaw = 2 * levels::pi * (view % yaw_steps) / yaw_steps;
  const float pitch = levels::pi * row / (pitch_steps - 1) - levels::pi / 2;
  const Vec3 right{std::sin(yaw), 0, -std::cos(yaw)};
  const Vec3 back{std::cos(yaw) * std::cos(pitch), std::sin(pitch),
                  std::sin(yaw) * std::cos(pitch)};
  return {right, glm::cross(back, right), back};
}

}  // namespace

Impostors::Textures::Textures()
    : staging(staging_places * portrait_texels, gl::TexelFormat::colour, gl::Depth::tested),
      atlas(atlas_places * portrait_texels, portrait_mipmaps) {}

Impostors::Impostors(ModelBatches& models, std::filesystem::path shaders)
    : models_(models), programs_(std::move(shaders)), portraits_(atlas_places.x * atlas_places.y) {}

void Impostors::begin(Vec3 eye) {
  eye_ = eye;
  ++frame_;
  jobs_.clear();
  corners_.clear();
  subjects_.clear();
}

bool Impostors::add(ModelId model, int keyframe, const glm::mat4& placement,
                    const Appearance& appearance) {
  constexpr std::size_t views = yaw_steps * pitch_steps;
  const glm::mat3 axes(placement);
  const Vec3 feet(placement[3]);
  const int view = view_from((eye_ - feet) * axes - models_.bounds_of(model, keyframe).centre());
  const std::size_t variant = card_variant_of(appearance.hidden);
  const std::size_t key =
      (models_.number_of(model, keyframe) * card_variants.size() + variant) * views + view;
  if (key >= place_of_.size()) place_of_.resize(key + 1, -1);
  const std::optional<int> place =
      place_of_[key] >= 0 ? place_of_[key]
                          : queue_portrait(model, keyframe, view, card_variants[variant], key);
  if (!place) return false;

  Portrait& portrait = portraits_[*place];
  portrait.used_in = frame_;
  constexpr std::array<glm::vec2, 4> sides{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  const glm::vec2 spot(spot_of(*place, atlas_places));
  for (std::size_t corner = 0; corner < sides.size(); ++corner) {
    // Its top leans back, to catch the lamps as heads and shoulders do.
    const Vec3 normal = portrait.towards_viewer + Vec3(0, 0.5F * sides[corner].y, 0);
    corners_.push_back({feet + axes * portrait.corners[corner],
                        axes * normal,
                        (spot + sides[corner]) / glm::vec2(atlas_places),
                        {appearance.tint, appearance.glow}});
  }
  subjects_.push_back(appearance.subject);
  return true;
}

std::optional<int> Impostors::queue_portrait(ModelId model, int keyframe, int view, Regions hidden,
                                             std::size_t key) {
  if (jobs_.size() == most_jobs) return std::nullopt;
  const auto spot = static_cast<int>(jobs_.size() % jobs_per_batch);
  const std::optional<int> place = evict();
  if (!place) return std::nullopt;
  place_of_[key] = static_cast<std::int16_t>(*place);

  const glm::mat3 axes = axes_of_view(view);
  const levels::Box& bounds = models_.bounds_of(model, keyframe);
  Vec3 half{};
  for (int axis = 0; axis < 3; ++axis) {
    half[axis] = glm::dot(glm::abs(axes[axis]), bounds.half_size()) + 0.001F;
  }
  half /= Vec3(1.0F - 2.0F * portrait_margin, 0.9F);
  const Vec3 right = axes[0] * half.x;
  const Vec3 above = axes[1] * half.y;
  // Seen from above, the card of one who lies would be half under the floor.
  const float sunk = std::max(above.y - bounds.centre().y, 0.0F);
  const Vec3 middle = bounds.centre() + axes[2] * (axes[2].y > 0.1F ? sunk / axes[2].y : 0);
  portraits_[*place] = {key,
                        frame_,
                        {middle - right - above, middle + right - above, middle + right + above,
                         middle - right + above},
                        axes[2]};

  const Vec3 scale = Vec3(1.0F / glm::vec2(staging_places), -1) / half;
  const glm::mat3 turn =
      glm::transpose(glm::mat3(axes[0] * scale.x, axes[1] * scale.y, axes[2] * scale.z));
  const glm::vec2 centre =
      (2.0F * glm::vec2(spot_of(spot, staging_places)) + 1.0F) / glm::vec2(staging_places) - 1.0F;
  glm::mat4 to_staging(turn);
  to_staging[3] = {Vec3(centre, 0) - turn * bounds.centre(), 1};
  jobs_.push_back({model, *place, {to_staging, {.playing = {keyframe, keyframe}}}, hidden});
  return place;
}

// Evicts the least recently used of the next few places.
std::optional<int> Impostors::evict() {
  constexpr int candidates = atlas_places.y;
  const auto first = portraits_.begin() + next_place_;
  next_place_ = (next_place_ + candidates) % static_cast<int>(portraits_.size());
  const auto stalest = std::ranges::min_element(first, first + candidates, {}, &Portrait::used_in);
  if (stalest->used_in == frame_) return std::nullopt;
  if (stalest->used_in != 0) place_of_[stalest->key] = -1;
  return static_cast<int>(stalest - portraits_.begin());
}

int Impostors::upload(const std::function<StatusLook(Address)>& status_look_of) {
  if (empty()) return 0;
  for (std::size_t card = 0; card < subjects_.size(); ++card) {
    const StatusLook look = status_look_of(subjects_[card]);
    for (Corner& corner : std::span(corners_).subspan(4 * card, 4)) {
      corner.tint_and_glow = look.over(corner.tint_and_glow);
      corner.aura_and_frost = {look.aura, look.frost};
    }
  }
  mesh_.set_vertices(corners_);
  mesh_.set_quad_indices(corners_.size());
  int calls = 0;
  for (std::size_t first = 0; first < jobs_.size(); first += jobs_per_batch) {
    const std::size_t count = std::min(jobs_per_batch, jobs_.size() - first);
    calls += render_portraits(std::span(jobs_).subspan(first, count));
  }
  return calls;
}

int Impostors::render_portraits(std::span<const PortraitJob> jobs) {
  auto& [staging, atlas] = textures_ ? *textures_ : textures_.emplace();
  staging.viewport().bind();
  gl::begin_opaque({});
  for (const PortraitJob& job : jobs) models_.add_portrait(job.model, job.pose, job.hidden);
  const int calls = models_.draw_portraits(programs_.use("portrait.vert", "portrait.frag"));
  staging.resolve().make_mipmaps(portrait_mipmaps);
  for (int level = 0; level <= portrait_mipmaps; ++level) {
    const glm::ivec2 size = portrait_texels >> level;
    const gl::MipmapSource source(staging.resolve(), level);
    for (std::size_t spot = 0; spot < jobs.size(); ++spot) {
      atlas.copy(source, spot_of(static_cast<int>(spot), staging_places) * size,
                 spot_of(jobs[spot].place, atlas_places) * size, size);
    }
  }
  return calls;
}

int Impostors::draw() const {
  if (empty() || !textures_) return 0;
  textures_->atlas.bind(gl::Sampler::albedo);
  return mesh_.draw();
}

}  // namespace zombs::render::scene
