// The least that a module can do.
export default () => ({ choose: (_observation, actions) => actions[0] });
